const MOST_FAULTS_SHOWN = 3;

function slowest(probes, wanted) {
  return Math.max(...probes.filter(({ kind }) => kind === wanted).map(({ ms }) => ms));
}

/** Prints the audit, and says whether it passed. A check that had nothing to look at did not. */
function report({ repeats, probes }, checks) {
  const rows = checks.map(({ name, checked, faults }) => [name, { checked, wrong: faults.length }]);
  console.table(Object.fromEntries(rows));
  console.log(`Repeated: ${repeats.unavailable} after a 503, ${repeats.unanswered} unanswered.`);
  for (const kind of ['stopped', 'frozen']) {
    console.log(`Slowest answer with PostgreSQL ${kind}: ${slowest(probes, kind)} ms.`);
  }

  const failed = checks.filter(({ checked, faults }) => checked === 0 || faults.length > 0);
  for (const { name, faults } of failed) {
    console.log([`FAILED: ${name}`, ...faults.slice(0, MOST_FAULTS_SHOWN)].join('\n  '));
  }
  if (failed.length === 0) console.log('Nothing was lost, and nothing happened twice.');
  return failed.length === 0;
}

module.exports = { report };

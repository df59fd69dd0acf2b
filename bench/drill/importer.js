const { setTimeout: sleep } = require('node:timers/promises');
const { goodsFile } = require('./goods');

const MOST_IMPORTS = 8;
const ROWS = 3000;
const POLL_MS = 500;

async function untilJobIs(staff, id, wanted) {
  for (;;) {
    const { status, failure } = await staff.call(`/api/admin/imports/${id}`);
    if (status === wanted) return;
    if (status === 'failed') throw new Error(`Import ${id}: ${failure}`);
    await sleep(POLL_MS);
  }
}

async function importOnce(staff, prefix, journal) {
  const file = new File([goodsFile(prefix, ROWS)], `${prefix}.csv`);
  const { data, message } = await staff.upload('/api/admin/imports', file);
  if (!data) throw new Error(`Uploading ${file.name}: ${message}`);

  await untilJobIs(staff, data.id, 'checked');
  await staff.call(`/api/admin/imports/${data.id}/apply`, {});
  journal.imports.push({ id: data.id, prefix, rows: ROWS });
  await untilJobIs(staff, data.id, 'done');
}

/** Imports new goods through the back office, one file after another. */
async function keepImporting(staff, journal, signal) {
  for (let count = 0; count < MOST_IMPORTS && !signal.aborted; count += 1) {
    await importOnce(staff, `IMPORT${count}`, journal).catch((error) =>
      journal.surprises.push(error.message),
    );
  }
}

module.exports = { keepImporting };

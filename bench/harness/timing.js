const MOST_ROUNDS = 50_000;

const tenths = (number) => Number(number.toFixed(1));

function percentile(times, share) {
  const sorted = times.toSorted((one, other) => one - other);
  return tenths(sorted[Math.ceil(share * sorted.length) - 1]);
}

/** Repeats `work(round, connection)` on each connection until the time or the rounds are up. */
async function repeat({ connections = 1, seconds = 60, rounds = MOST_ROUNDS }, work) {
  const start = performance.now();
  const times = [];
  let next = 0;

  async function keepWorking(connection) {
    while (next < rounds && performance.now() - start < seconds * 1000) {
      const began = performance.now();
      await work(next++, connection);
      times.push(performance.now() - began);
    }
  }
  await Promise.all(Array.from({ length: connections }, (_, index) => keepWorking(index)));

  return {
    rounds: times.length,
    perSecond: tenths((times.length * 1000) / (performance.now() - start)),
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
  };
}

module.exports = { percentile, repeat, tenths };

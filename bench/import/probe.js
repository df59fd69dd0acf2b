const { setTimeout: sleep } = require('node:timers/promises');
const { percentile } = require('../harness/timing');
const { SEARCHES } = require('./goods-file');

const REST_MS = 100;
const MOST_REQUESTS = 5000;
const TIMEOUT_MS = 30_000;

async function timeSearch(url, keywords) {
  const start = performance.now();
  const response = await fetch(`${url}/api/goods/list?${new URLSearchParams({ keywords })}`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`The search answered ${response.status}`);
  return performance.now() - start;
}

/** Searches the shop, one request at a time. The function returned stops it and gives its figures. */
function startProbe(url) {
  const times = [];
  let failures = 0;
  let isStopped = false;

  async function probe() {
    for (let sent = 0; sent < MOST_REQUESTS && !isStopped; sent++) {
      await timeSearch(url, SEARCHES[sent % SEARCHES.length]).then(
        (time) => times.push(time),
        () => (failures += 1),
      );
      await sleep(REST_MS);
    }
  }
  const running = probe();

  return async () => {
    isStopped = true;
    await running;
    const at = (share) => Math.round(percentile(times, share));
    return { 'p50 ms': at(0.5), 'p95 ms': at(0.95), 'max ms': at(1), failures };
  };
}

module.exports = { startProbe };

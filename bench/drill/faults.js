const { setTimeout: sleep } = require('node:timers/promises');

const PROBED_PATHS = ['/api/goods/list', '/', '/healthz'];
const PROBE_TIMEOUT_MS = 10_000;
const LONGEST_OUTAGE_MS = 1500;

async function probe(shop, path) {
  const start = performance.now();
  const status = await fetch(shop.url + path, { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) })
    .then((response) => response.arrayBuffer().then(() => response.status))
    .catch((error) => error.message);
  return { path, status, ms: Math.round(performance.now() - start) };
}

async function watchOutage({ fleet, journal, random }, kind) {
  const probes = fleet.shops.flatMap((shop) => PROBED_PATHS.map((path) => probe(shop, path)));
  for (const outcome of await Promise.all(probes)) journal.probes.push({ kind, ...outcome });
  await sleep(random.below(LONGEST_OUTAGE_MS));
}

async function restartProcesses({ fleet, journal }, signal, shops) {
  const statuses = await fleet.stop(signal, shops);
  if (signal === 'SIGTERM') journal.exitStatuses.push(...statuses);
  await fleet.start(shops);
}

async function restartPostgres(drill, mode) {
  await drill.cluster.stop(mode);
  await watchOutage(drill, 'stopped');
  await drill.cluster.start();
}

async function freezePostgres(drill) {
  drill.cluster.freeze();
  await watchOutage(drill, 'frozen');
  drill.cluster.thaw();
}

const oneProcess = ({ fleet, random }) => [random.pick(fleet.shops)];

/** Each resolves once what it broke is running again. */
const FAULTS = {
  'kill -9 one process': (drill) => restartProcesses(drill, 'SIGKILL', oneProcess(drill)),
  'kill -9 both processes': (drill) => restartProcesses(drill, 'SIGKILL', drill.fleet.shops),
  'SIGTERM one process': (drill) => restartProcesses(drill, 'SIGTERM', oneProcess(drill)),
  'restart PostgreSQL, fast': (drill) => restartPostgres(drill, 'fast'),
  'restart PostgreSQL, immediate': (drill) => restartPostgres(drill, 'immediate'),
  'freeze PostgreSQL': freezePostgres,
};

/** Every fault once in each round, in a random order. */
function* scheduleFaults(rounds, random) {
  for (let round = 0; round < rounds; round += 1) {
    const left = Object.entries(FAULTS);
    while (left.length > 0) yield left.splice(random.below(left.length), 1)[0];
  }
}

module.exports = { scheduleFaults };

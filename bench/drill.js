// Trades against two processes while killing them and restarting PostgreSQL, then audits the shop.
// Usage, once built: node bench/drill.js [--rounds 3] [--seed 1]
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { parseArgs } = require('node:util');
const { audit } = require('./drill/audit');
const { keepBuying } = require('./drill/buyer');
const { Caller } = require('./drill/caller');
const { bringDeadlinesForward, untilJobsAreDone } = require('./drill/deadlines');
const { scheduleFaults } = require('./drill/faults');
const { Fleet } = require('./drill/fleet');
const { goodsFile } = require('./drill/goods');
const { keepImporting } = require('./drill/importer');
const { report } = require('./drill/report');
const { Cluster } = require('./harness/cluster');
const { withFolder } = require('./harness/folder');
const { randomSource } = require('./harness/random');

const USERNAMES = Array.from({ length: 8 }, (_, index) => `demo${index + 1}`);
/** Few, so that buyers meet at the same batches. */
const GOODS = 12;
const PREFIX = 'DRILL';
const MOST_ROUNDS = 10;
const ORDERS_BETWEEN_FAULTS = 20;
const LONGEST_RECOVERY_MS = 60_000;
const LONGEST_CALM_MS = 2000;
const LONGEST_RUN_MINUTES = 20;

function readOptions() {
  const { values } = parseArgs({
    options: { rounds: { type: 'string', default: '3' }, seed: { type: 'string', default: '1' } },
  });
  const read = (name, most) => {
    const value = Number(values[name]);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new Error(`--${name} takes a whole number from 1 to ${most}.`);
  };
  return { rounds: read('rounds', MOST_ROUNDS), seed: read('seed', 1_000_000) };
}

/** All that the shop told its users, which is what the audit holds it to. */
const newJournal = () => ({
  orders: [],
  imports: [],
  probes: [],
  exitStatuses: [],
  surprises: [],
  repeats: { unavailable: 0, unanswered: 0 },
});

async function stockShop({ fleet, cluster }, folder) {
  const file = path.join(folder, 'goods.csv');
  fs.writeFileSync(file, goodsFile(PREFIX, GOODS));
  await fleet.shops[0].mustRun('import', 'goods', file);
  const query = 'select id from goods where starts_with(code, $1) order by code';
  return (await cluster.query(query, PREFIX)).map(({ id }) => id);
}

/** Resolves, once everybody is signed in, to a function that stops them after the step in hand. */
async function startTrade({ fleet, journal, random }, goodsIds) {
  const caller = () => new Caller(fleet, journal);
  const warehouse = await caller().signInAsStaff('warehouse');
  const administrator = await caller().signInAsStaff('admin');
  const customers = [];
  for (const username of USERNAMES) {
    const buyer = await caller().signIn(username);
    const own = randomSource(1 + random.below(1_000_000_000));
    customers.push({ buyer, username, warehouse, goodsIds, journal, random: own });
  }

  const stop = new AbortController();
  const trading = Promise.all([
    ...customers.map((customer) => keepBuying(customer, stop.signal)),
    keepImporting(administrator, journal, stop.signal),
  ]);
  return () => {
    stop.abort();
    return trading;
  };
}

/** Waits until trade is flowing again, so that the next fault has something to hit. */
async function calm({ journal, random }) {
  const wanted = journal.orders.length + ORDERS_BETWEEN_FAULTS;
  const deadline = Date.now() + LONGEST_RECOVERY_MS;
  while (journal.orders.length < wanted) {
    if (Date.now() > deadline) {
      throw new Error(`Trade did not recover. ${journal.surprises.at(-1) ?? ''}`);
    }
    await sleep(50);
  }
  await sleep(random.below(LONGEST_CALM_MS));
}

async function run(drill, rounds, folder) {
  console.log('Starting two processes at once on an empty database');
  await drill.fleet.start();
  const stopTrade = await startTrade(drill, await stockShop(drill, folder));

  for (const [name, inflict] of scheduleFaults(rounds, drill.random)) {
    await calm(drill);
    await bringDeadlinesForward(drill);
    console.log(`After ${drill.journal.orders.length} orders: ${name}`);
    await inflict(drill);
  }

  console.log('Waiting for the last purchases and jobs');
  await calm(drill);
  await stopTrade();
  await bringDeadlinesForward(drill);
  await untilJobsAreDone(drill);
  drill.journal.exitStatuses.push(...(await drill.fleet.stop('SIGTERM')));
  return report(drill.journal, await audit(drill, { prefix: PREFIX, usernames: USERNAMES }));
}

function untilGivenUp() {
  return new Promise((_resolve, reject) => {
    const tooLong = new Error(`The drill took over ${LONGEST_RUN_MINUTES} minutes.`);
    setTimeout(reject, LONGEST_RUN_MINUTES * 60_000, tooLong);
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error(signal)));
  });
}

async function main(folder) {
  const { rounds, seed } = readOptions();
  const givenUp = untilGivenUp();
  const cluster = new Cluster(folder);
  let fleet;
  try {
    await Promise.race([cluster.create(), givenUp]);
    const [{ server_version }] = await cluster.query('show server_version');
    console.log(`Seed ${seed}, ${rounds} rounds; PostgreSQL ${server_version}`);

    fleet = new Fleet({ DATABASE_URL: cluster.url, DATA_DIR: path.join(folder, 'shop') });
    const drill = { cluster, fleet, journal: newJournal(), random: randomSource(seed) };
    return await Promise.race([run(drill, rounds, folder), givenUp]);
  } finally {
    await fleet?.remove();
    await cluster.remove();
  }
}

// After a failure, buyers may still be repeating their requests.
withFolder(main).then(
  (hasPassed) => process.exit(hasPassed ? 0 : 1),
  (error) => {
    console.error(error.message);
    process.exit(1);
  },
);

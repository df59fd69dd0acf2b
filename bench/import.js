// Imports a generated goods file into empty shops on PostgreSQL, while a probe searches them.
// Usage, once built: node bench/import.js [rows]
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { withFolder } = require('./harness/folder');
const { withShop } = require('./harness/shop');
const { tenths } = require('./harness/timing');
const { goodsFile } = require('./import/goods-file');
const { startProbe } = require('./import/probe');

const POLL_MS = 250;
const LONGEST_STEP_MS = 10 * 60_000;

/** `step` resolves to what the importing process used. */
async function measure(shop, step) {
  const stopProbe = startProbe(shop.url);
  const start = performance.now();
  try {
    const { cpuSeconds, peakMegabytes } = await step();
    return {
      seconds: tenths((performance.now() - start) / 1000),
      'CPU seconds': tenths(cpuSeconds),
      'peak MB': Math.round(peakMegabytes),
      ...(await stopProbe()),
    };
  } finally {
    await stopProbe();
  }
}

async function untilJobIs(shop, id, wanted) {
  const deadline = Date.now() + LONGEST_STEP_MS;
  while (Date.now() < deadline) {
    const job = await shop.call(`/imports/${id}`);
    if (job.status === wanted) return job;
    if (job.status === 'failed') throw new Error(job.failure);
    await sleep(POLL_MS);
  }
  throw new Error(`The import was not ${wanted} in time.`);
}

function measureServer(shop, step) {
  return measure(shop, async () => {
    const before = await shop.usage();
    await step();
    const after = await shop.usage();
    return { ...after, cpuSeconds: after.cpuSeconds - before.cpuSeconds };
  });
}

async function throughBrowser(shop, file) {
  const body = new FormData();
  body.append('file', await fs.openAsBlob(file), path.basename(file));

  let job;
  const dryRun = await measureServer(shop, async () => {
    const { id } = await shop.call('/imports', { method: 'POST', body });
    job = await untilJobIs(shop, id, 'checked');
  });
  const apply = await measureServer(shop, async () => {
    await shop.call(`/imports/${job.id}/apply`, { method: 'POST' });
    job = await untilJobIs(shop, job.id, 'done');
  });
  console.log(`Browser: ${JSON.stringify(job.counts)}`);
  return { 'browser: dry run': dryRun, 'browser: apply': apply };
}

async function throughCommand(shop, file) {
  async function importFile() {
    const { summary, usage } = await shop.importGoods(file);
    console.log(`Command: ${summary}`);
    return usage;
  }
  return {
    command: await measure(shop, importFile),
    'command: same file again': await measure(shop, importFile),
  };
}

async function main(rowCount) {
  if (!Number.isInteger(rowCount) || rowCount < 1) throw new Error('Give a number of rows.');

  await withFolder(async (folder) => {
    const file = path.join(folder, 'goods.csv');
    fs.writeFileSync(file, goodsFile(rowCount));
    const megabytes = tenths(fs.statSync(file).size / 2 ** 20);
    console.log(`${rowCount} rows, ${megabytes} MB; ${os.availableParallelism()} cores`);
    console.table({
      ...(await withShop(folder, (shop) => throughBrowser(shop, file))),
      ...(await withShop(folder, (shop) => throughCommand(shop, file))),
    });
  });
}

main(Number(process.argv[2] ?? 100_000)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

// Builds shops on PostgreSQL, loads one server process over loopback, and prints what it measured.
// Usage, once built: node bench/trade.js [goods and orders]
const os = require('node:os');
const { withDatabase } = require('./harness/database');
const { withFolder } = require('./harness/folder');
const { run, withServer } = require('./harness/process');
const { tenths } = require('./harness/timing');
const { buildShop, goodsOnSale } = require('./trade/build');
const { measureLines, measureShop } = require('./trade/growth');
const { measureLoad } = require('./trade/load');

const FEW_LINES = 50;
const SMALLEST_SIZE = 10_000;

/** Lends a newly started server of a shop of this size, and checks the books afterwards. */
async function buildAndLend(settings, size, action) {
  await buildShop(settings, size);
  const goods = await goodsOnSale(settings);
  const result = await withServer(['--demo'], settings, (server) => action(server, goods));

  const { status, output } = await run(['check'], settings);
  if (status !== 0) throw new Error(output);
  return result;
}

function withBuiltShop(size, action) {
  console.log(`Building ${size} goods and ${size} orders…`);
  return withFolder((DATA_DIR) =>
    withDatabase((DATABASE_URL) => buildAndLend({ DATABASE_URL, DATA_DIR }, size, action)),
  );
}

function printGrowth(title, size, small, large) {
  const rows = Object.keys(small).map((work) => [
    work,
    {
      [`ms at ${size / 10}`]: small[work],
      [`ms at ${size}`]: large[work],
      times: tenths(large[work] / small[work]),
    },
  ]);
  console.log(`\nTen times the ${title}`);
  console.table(Object.fromEntries(rows));
}

async function measureLarge(server, goods) {
  console.table(await measureLoad(server, goods));
  console.log(`Peak memory: ${Math.round((await server.usage()).peakMegabytes)} MB`);

  const few = await measureLines(server, goods, FEW_LINES);
  printGrowth('lines', FEW_LINES * 10, few, await measureLines(server, goods, FEW_LINES * 10));
  return measureShop(server, goods);
}

async function main(size) {
  if (!(size >= SMALLEST_SIZE && size % 10 === 0)) {
    throw new Error(`Give a size of ${SMALLEST_SIZE} or more, in tens.`);
  }
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores`);
  const large = await withBuiltShop(size, measureLarge);
  const small = await withBuiltShop(size / 10, measureShop);
  printGrowth('goods and orders', size, small, large);
}

main(Number(process.argv[2] ?? 100_000)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

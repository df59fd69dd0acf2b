// Previews respelt shortage lists against a generated catalogue on PostgreSQL, through HTTP.
// Usage, once built: node bench/match.js [goods]
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { withFolder } = require('./harness/folder');
const { withShop } = require('./harness/shop');
const { percentile } = require('./harness/timing');
const { addBuyer } = require('./match/buyer');
const { catalogue, goodsFile } = require('./match/catalogue');
const { shortageList } = require('./match/list');

const LISTS = 7;
const ROWS = 500;

async function importGoods(shop, folder, goods) {
  const file = path.join(folder, 'goods.csv');
  fs.writeFileSync(file, goodsFile(goods));
  const { summary } = await shop.importGoods(file);
  console.log(summary);
}

function score(rows, answers) {
  const given = answers.flatMap((answer, index) => {
    const { goods } = rows[index];
    return goods ? [goods.code === answer] : [];
  });
  const identified = given.filter(Boolean).length;
  return { answered: answers.filter(Boolean).length, identified, wrong: given.length - identified };
}

async function measureLists(shop, goods) {
  const preview = await addBuyer(shop);
  const results = [];
  for (let seed = 1; seed <= LISTS; seed++) {
    const { text, answers } = shortageList(goods, ROWS, seed * 7919);
    const before = await shop.usage();
    const start = performance.now();
    const rows = await preview(text);
    const ms = Math.round(performance.now() - start);
    const { cpuSeconds } = await shop.usage();
    const cpuMs = Math.round((cpuSeconds - before.cpuSeconds) * 1000);
    results.push({ ms, 'server CPU ms': cpuMs, ...score(rows, answers) });
  }
  return results;
}

function report(results) {
  console.table(results);
  const times = results.map(({ ms }) => ms);
  console.log(`First (cold): ${times[0]} ms. Median: ${percentile(times, 0.5)} ms.`);
  if (results.some(({ wrong }) => wrong > 0)) throw new Error('Some rows were matched wrongly.');
}

async function main(goodsCount) {
  if (!Number.isInteger(goodsCount) || goodsCount < 1) throw new Error('Give a number of goods.');

  const goods = catalogue(goodsCount);
  console.log(`${ROWS} rows, ${goodsCount} goods; ${os.availableParallelism()} cores`);
  await withFolder((folder) =>
    withShop(folder, async (shop) => {
      await importGoods(shop, folder, goods);
      report(await measureLists(shop, goods));
    }),
  );
}

main(Number(process.argv[2] ?? 100_000)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

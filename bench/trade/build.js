const fs = require('node:fs');
const path = require('node:path');
const { query } = require('../harness/query');
const { importGoods, withServer } = require('../harness/process');
const { CODE_PREFIX, goodsFile } = require('./catalogue');

const script = (name) => fs.readFileSync(path.join(__dirname, name), 'utf8');

/** Fills an empty place with the demo, and `size` more goods and orders. */
async function buildShop(settings, size) {
  const { DATABASE_URL, DATA_DIR } = settings;
  await withServer(['--demo'], settings, () => undefined);

  const file = path.join(DATA_DIR, 'goods.csv');
  fs.writeFileSync(file, goodsFile(size));
  await importGoods(file, settings);

  await query(DATABASE_URL, script('promotions.sql'));
  await query(DATABASE_URL, `set bench.orders = ${size}; ${script('history.sql')}`);
  // As autovacuum leaves a shop that has traded for a year.
  await query(DATABASE_URL, 'vacuum analyze');
}

/** The generated goods that can be bought. */
function goodsOnSale({ DATABASE_URL }) {
  const statement = `
    select id, code, name, manufacturer, category_id from goods
    where starts_with(code, $1) and status = 'listed'
      and exists (select from batches where goods_id = goods.id and on_hand > 0)
    order by id`;
  return query(DATABASE_URL, statement, [CODE_PREFIX]);
}

module.exports = { buildShop, goodsOnSale };

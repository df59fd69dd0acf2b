// A wholesaler's catalogue, made up but shaped like one, and the same on every run.
const { randomSource } = require('../harness/random');
const { CATEGORIES, EFFECTS, FORMS, HERBS, SALTS, SUBSTANCES } = require('../harness/words');
const { makerName, words } = require('../harness/words');

const HEADER =
  '商品编码,商品名称,规格,生产厂家,单位,批准文号,经营范围,价格,库存,批号,有效期至,中包装,条码,分类';
const MAKER_COUNT = 3000;

function product({ below, pick, digits }, serial, makers) {
  const isHerbal = below(5) < 2;
  const stem = isHerbal
    ? pick(HERBS) + pick(HERBS) + pick(EFFECTS)
    : pick(SALTS) + pick(SUBSTANCES);
  const isSuspected = below(200) === 0;
  return [
    `8690${String(serial).padStart(10, '0')}`,
    isSuspected ? '人血白蛋白' : stem + pick(FORMS),
    `${pick([5, 10, 25, 50, 125, 250, 500])}mg*${6 + 2 * below(20)}${pick(words('片 粒 袋'))}`,
    pick(makers),
    pick(words('盒 盒 盒 瓶')),
    `国药准字${isHerbal ? 'Z' : 'H'}20${digits(6)}`,
    isHerbal ? '中成药' : '化学药',
    below(500) === 0 ? '面议' : ((100 + below(20_000)) / 100).toFixed(2),
  ];
}

/** CSV of `rowCount` rows. One product in five has two batches, and a few are held or refused. */
function goodsFile(rowCount) {
  const random = randomSource(1);
  const { below, pick, digits } = random;
  const makers = Array.from({ length: MAKER_COUNT }, () => makerName(random));

  const lines = [];
  for (let serial = 1; lines.length < rowCount; serial++) {
    const before = product(random, serial, makers);
    const after = [pick([1, 1, 5, 10]), `69${digits(5)}${digits(6)}`, pick(CATEGORIES)];
    for (let batches = below(5) === 0 ? 2 : 1; batches > 0; batches--) {
      const expiry = `${new Date().getFullYear() + 2 + below(3)}/${1 + below(12)}/${1 + below(28)}`;
      lines.push([...before, below(5000), `${digits(6)}${batches}`, expiry, ...after].join(','));
    }
  }
  return [HEADER, ...lines.slice(0, rowCount)].join('\r\n');
}

const SEARCHES = [...SUBSTANCES.slice(0, 6), ...HERBS.slice(0, 3), ...words('amxl blg buluofen')];

module.exports = { goodsFile, SEARCHES };

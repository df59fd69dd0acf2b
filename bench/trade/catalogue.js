// Shaped like the peer's catalogue: each of 80 stems names one product in 80.
const { pinyin } = require('pinyin-pro');
const { randomSource } = require('../harness/random');
const { CATEGORIES, EFFECTS, FORMS, HERBS, SALTS, SUBSTANCES } = require('../harness/words');
const { makerName } = require('../harness/words');

const HEADER =
  '商品编码,商品名称,规格,生产厂家,单位,批准文号,经营范围,价格,库存,批号,有效期至,中包装,分类';
const STEMS = [...SUBSTANCES, ...HERBS, ...EFFECTS].slice(0, 80);
const INITIALS = STEMS.map((stem) =>
  pinyin(stem, { pattern: 'first', toneType: 'none', separator: '' }),
);
const MAKER_COUNT = 3000;

/** Tells these goods from the demo's. */
const CODE_PREFIX = 'BENCH';

function rowsOf(serial, random, makers) {
  const { below, pick, digits } = random;
  const product = [
    CODE_PREFIX + String(serial).padStart(7, '0'),
    pick(SALTS) + pick(STEMS) + pick(FORMS),
    `${pick([5, 10, 25, 100, 250, 500])}mg*${pick([6, 12, 24, 36, 100])}片`,
    pick(makers),
    '盒',
    `国药准字H20${digits(6)}`,
    '化学药',
    ((300 + below(3000)) / 100).toFixed(2),
  ];
  const category = pick(CATEGORIES);
  const isSoldOut = below(10) === 0;

  return Array.from({ length: below(5) === 0 ? 2 : 1 }, (_, batch) => {
    const expiry = `${new Date().getFullYear() + 2 + below(3)}/${1 + below(12)}/${1 + below(28)}`;
    const count = isSoldOut ? 0 : 5000 + below(5000);
    return [...product, count, digits(6) + batch, expiry, 1, category].join(',');
  });
}

/** CSV of `count` goods. One in five has two batches, and one in ten is sold out. */
function goodsFile(count) {
  const random = randomSource(42);
  const makers = Array.from({ length: MAKER_COUNT }, () => makerName(random));
  const rows = Array.from({ length: count }, (_, index) => rowsOf(index + 1, random, makers));
  return [HEADER, ...rows.flat()].join('\r\n');
}

module.exports = { CODE_PREFIX, INITIALS, STEMS, goodsFile };

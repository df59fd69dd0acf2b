const HEADINGS = '商品编码,商品名称,规格,生产厂家,单位,经营范围,价格,库存,批号,有效期至';
const STOCK = 100_000;

/** Goods that no promotion of the demo touches, with the codes `prefix-0` and on. */
function goodsFile(prefix, count) {
  const rows = Array.from({ length: count }, (_, index) => {
    const code = `${prefix}-${index}`;
    const price = (2 + (index % 10) * 1.15).toFixed(2);
    return `${code},健脾糕片,${code},示例制药,盒,中成药,${price},${STOCK},260101,2045-06`;
  });
  return [HEADINGS, ...rows].join('\n');
}

module.exports = { goodsFile, STOCK };

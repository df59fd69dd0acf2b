import { paidOrder, useTestShop } from '../testing';

const shop = useTestShop();
let expected;

beforeAll(async () => {
  const buyer = await shop.addBuyer({ balance: 10_000_000 });
  async function addSold(name, units, left) {
    const id = await shop.addGoods({ name, stock: units + left });
    if (units > 0) await paidOrder(buyer, [id, units]);
    return id;
  }

  // The best sellers are sold out, so a first look at them finds too few in stock.
  const soldOut = [];
  for (const units of [15, 14, 13, 12, 11]) soldOut.push(await addSold('布洛芬片', units, 0));
  const unsold = await addSold('布洛芬片', 0, 5);
  const sold = await addSold('布洛芬片', 2, 5);
  const inMiddle = await addSold('复方布洛芬片', 30, 5);
  expected = {
    search: [sold, unsold, ...soldOut, inMiddle],
    list: [inMiddle, sold, unsold, ...soldOut],
    sales: [inMiddle, ...soldOut, sold, unsold],
  };
});

describe.each([1, 2, 3, 20])('in pages of %i', (page_size) => {
  test.each([
    ['search', 'rank, stock, then sales', { keywords: '布洛芬' }],
    ['list', 'stock, then sales', {}],
    ['sales', 'sales alone', { keywords: '布洛芬', sort: 'sales' }],
  ])('%s goes by %s', async (name, _order, filter) => {
    const ids = [];
    // The last page asked for is past the end.
    for (let page = 1; page <= Math.ceil(8 / page_size) + 1; page++) {
      const found = await shop
        .visitor()
        .call('GET /api/goods/list', { ...filter, page, page_size });
      expect(found.total).toBe(8);
      ids.push(...found.list.map((goods) => goods.id));
    }
    expect(ids).toEqual(expected[name]);
  });
});

import { addActivity, checkOut, countQueries, paidOrder, useTestShop } from '../testing';

const shop = useTestShop();
const goods = [];
let buyer;

beforeAll(async () => {
  for (let count = 0; count < 30; count++) goods.push(await shop.addGoods({ name: '布洛芬片' }));
  await addActivity(shop, { kind: 'manjian', tiers: [{ amount: 0, money: 100 }] }, goods);
  buyer = await shop.addBuyer({ balance: 1_000_000 });
});

test.each([
  ['GET /api/goods/list', { keywords: '布洛芬', page_size: 2 }, 4],
  ['GET /api/goods/list', { keywords: '布洛芬', page_size: 100 }, 4],
  ['GET /api/goods/list', { page_size: 20 }, 5],
  ['GET /api/goods/search', { keywords: 'blf' }, 2],
  ['GET /api/goods/hot', {}, 4],
])('%s with %j makes %i queries', async (name, input, count) => {
  expect(await countQueries(() => buyer.call(name, input))).toBe(count);
});

test('a product page reads the session, the settings and the product', async () => {
  const open = () => buyer.call('GET /api/goods/detail/:id', { id: goods[0] });
  expect(await countQueries(open)).toBe(3);
});

test.each([2, 30])('a cart of %i lines is changed and bought in as few queries', async (size) => {
  const lines = goods.slice(0, size).map((id) => [id, 1]);
  const { ids } = await checkOut(buyer, ...lines);
  const change = () => buyer.call('POST /api/cart/:id/edit', { id: ids[0], params: { number: 2 } });

  expect(await countQueries(change)).toBe(8);
  expect(await countQueries(() => paidOrder(buyer, ...lines))).toBe(57);
});

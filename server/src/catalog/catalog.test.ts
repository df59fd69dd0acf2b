import { useTestShop } from '../testing';

const shop = useTestShop();
const detail = (client, id) => client.call('GET /api/goods/detail/:id', { id });

test('stock counts only what would ship, and shows its earliest expiry', async () => {
  const id = await shop.addGoods({
    stock: [
      ['2027-02-28', 1],
      ['2027-05-30', 10],
      ['2027-05-31', 100],
      ['2029-01-31', 1000],
      ['2030-01-31', 10000],
    ],
  });
  await shop.db
    .updateTable('batches')
    .set({ status: 'locked' })
    .where('expires_on', '=', '2030-01-31')
    .execute();

  expect(await detail(shop.visitor(), id)).toMatchObject({
    number: 1100,
    expires_on: '2027-05-31',
  });
});

test.each([
  [{}, {}, '10.00', undefined],
  [{}, { status: 'pending' }, null, 'unapproved'],
  [{ scope: '生物制品' }, {}, '10.00', 'scope'],
  [{ scope: null }, {}, '10.00', 'not_on_sale'],
  [{ price: null }, {}, null, 'not_on_sale'],
  [{ is_ephedrine: true }, {}, '10.00', undefined],
  [{ stock: 0 }, {}, '10.00', 'sold_out'],
  [{ stock: 9, pack_multiple: 10 }, {}, '10.00', 'sold_out'],
])('goods %j for buyer %j show price %s and block %s', async (goods, company, price, cause) => {
  const shown = await detail(await shop.addBuyer(company), await shop.addGoods(goods));
  expect([shown.base_price, shown.blocked?.cause, shown.is_buy]).toEqual([price, cause, !cause]);
});

test('alternatives share the generic name, whatever brand is bracketed after it', async () => {
  const id = await shop.addGoods({ name: '硝苯地平缓释片(Ⅱ)' });
  const branded = await shop.addGoods({ name: '硝苯地平缓释片（Ⅱ）（欣然）' });
  await shop.addGoods({ name: '硝苯地平缓释片(Ⅰ)' });

  const alternatives = await shop.visitor().call('GET /api/goods/alternatives/:id', { id });
  expect(alternatives.map((goods) => goods.id)).toEqual([branded]);
});

test('delisted goods have no page', async () => {
  const id = await shop.addGoods({ status: 'delisted' });
  expect(await shop.visitor().send('GET /api/goods/detail/:id', { id })).toMatchObject({
    status: 404,
    message: '商品不存在或已下架',
  });
});

test('a pack shot bears the name as text', async () => {
  const goods = await detail(shop.visitor(), await shop.addGoods({ name: '<b>片' }));
  const { headers, body } = await shop.visitor().request(goods.goods_image[0].list);

  expect(headers['content-type']).toContain('image/svg+xml');
  expect(body).not.toContain('<b>');
});

test("favourites are the company's own, and adding one twice keeps one", async () => {
  const [buyer, other, id] = [await shop.addBuyer(), await shop.addBuyer(), await shop.addGoods()];
  await buyer.call('POST /api/favorite', { goods_ids: [id] });
  await buyer.call('POST /api/favorite', { goods_ids: [id] });

  expect(await buyer.call('GET /api/favorite')).toMatchObject({
    total: 1,
    list: [{ id, is_favorite: true }],
  });
  expect((await detail(other, id)).is_favorite).toBe(false);

  await buyer.call('POST /api/favorite/cancel', { goods_ids: [id] });
  expect((await buyer.call('GET /api/favorite')).total).toBe(0);
});

test('menus, floors and lists follow the category tree, and leave out empty entries', async () => {
  const add = async (name, zone, parent_id = null) =>
    (
      await shop.db
        .insertInto('categories')
        .values({ name, zone, parent_id })
        .returning('id')
        .executeTakeFirst()
    ).id;
  const [drugs, devices] = [await add('抗菌消炎', 'general'), await add('家用器械', 'device')];
  const penicillins = await add('青霉素类', 'general', drugs);
  await add('头孢类', 'general', drugs);
  const drug = await shop.addGoods({ category_id: penicillins, is_self_operated: true });
  const device = await shop.addGoods({ category_id: devices, free_shipping_number: 5 });

  const visitor = shop.visitor();
  const common = await visitor.call('GET /api/focus/common');
  expect(common).toMatchObject({
    category: [{ id: drugs, children: [{ id: penicillins }] }],
    category_zy: [{ id: drugs }],
    category_qx: [{ id: devices }],
    category_yx: [{ id: devices }],
    category_zyyp: [],
  });
  expect(await visitor.call('GET /api/goods/floors')).toMatchObject([
    { id: drugs, goods: [{ id: drug }] },
    { id: devices, goods: [{ id: device }] },
  ]);
  for (const [filter, id] of [
    [{ select: drugs }, drug],
    [{ zy: 2 }, drug],
    [{ qx: 2 }, device],
    [{ yx: 2 }, device],
  ]) {
    expect((await visitor.call('GET /api/goods/list', filter)).list).toMatchObject([{ id }]);
  }
  expect(await visitor.call('GET /api/goods/facets', { select: drugs })).toMatchObject({
    category_path: [{ id: drugs }],
    categories: [{ label: '青霉素类', count: 1 }],
  });
  expect((await detail(visitor, drug)).categories).toMatchObject([
    { id: drugs },
    { id: penicillins },
  ]);
  expect((await detail(visitor, device)).categories).toMatchObject([{ id: devices }]);
  expect((await visitor.call('GET /api/goods/activities')).list).toMatchObject([{ id: device }]);
});

test('product pages that are asked for at once each get their own goods and terms', async () => {
  const [first, second] = [await shop.addGoods(), await shop.addGoods()];
  const [fond, other] = [await shop.addBuyer(), await shop.addBuyer()];
  await fond.call('POST /api/favorite', { goods_ids: [first] });
  const askings = [
    [fond, first],
    [other, 999_999],
    [other, first],
    [fond, second],
    [shop.visitor(), first],
  ];

  const answers = await Promise.all(
    askings.map(([client, id]) => client.send('GET /api/goods/detail/:id', { id })),
  );
  expect(answers.map(({ data }) => data && [data.id, data.is_favorite, data.base_price])).toEqual([
    [first, true, '10.00'],
    null,
    [first, false, '10.00'],
    [second, false, '10.00'],
    [first, false, null],
  ]);
});

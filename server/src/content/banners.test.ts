import type { Insertable } from 'kysely';
import { after, MINUTE_MS, type Tables } from '../infra';
import { useTestShop, type Client } from '../testing';

const shop = useTestShop();
beforeEach(() => shop.db.deleteFrom('banners').execute());

async function addBanner(changes: Partial<Insertable<Tables['banners']>>): Promise<number> {
  const { id } = await shop.db
    .insertInto('banners')
    .values({ placement: 'carousel', title: '阶梯价', url: '/list', ...changes })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

const slides = (client: Client = shop.visitor()) => client.call('GET /api/focus');
const titles = async (client?: Client) => (await slides(client)).map(({ title }) => title);

test("lists the published banners of a placement in staff's order", async () => {
  await addBanner({ title: '乙', position: 2 });
  await addBanner({ title: '甲', position: 1 });
  await addBanner({ title: '草稿', is_published: false });
  await addBanner({ title: '顶部', placement: 'top' });

  expect(await titles()).toEqual(['甲', '乙']);
});

test.each(['top', 'right', 'login', 'xrtj', 'ppzq', 'kxzq', 'new_kxzq', 'zyzq', 'yx'] as const)(
  'answers /api/focus/%s with its own banners',
  async (placement) => {
    await addBanner({});
    const id = await addBanner({ placement });

    expect(await shop.visitor().call(`GET /api/focus/${placement}`)).toMatchObject([{ id }]);
  },
);

test('runs a banner from its start, inclusive, to its end, exclusive', async () => {
  await addBanner({ starts_at: after(shop.now, 1), ends_at: after(shop.now, 1 + MINUTE_MS) });

  expect(await titles()).toEqual([]);
  shop.passTime(1);
  expect(await titles()).toEqual(['阶梯价']);
  shop.passTime(MINUTE_MS - 1);
  expect(await titles()).toEqual(['阶梯价']);
  shop.passTime(1);
  expect(await titles()).toEqual([]);
});

test('shows visitors and buyers their own banners', async () => {
  await addBanner({ title: '所有人' });
  await addBanner({ title: '访客', audience: 'visitors' });
  await addBanner({ title: '买家', audience: 'buyers' });

  expect(await titles()).toEqual(['所有人', '访客']);
  expect(await titles(await shop.addBuyer())).toEqual(['所有人', '买家']);
});

test('hides the banners of the free-shipping zone from a buyer who may not see it', async () => {
  for (const url of ['/yx', '/yx/table', '/yx?page=2', '/yxh'])
    await addBanner({ title: url, url });
  const buyer = await shop.addBuyer();
  expect(await titles(buyer)).toHaveLength(4);

  await shop.db.updateTable('companies').set({ sees_free_shipping: false }).execute();
  expect(await titles(buyer)).toEqual(['/yxh']);
});

test('finds a banner by id only while it runs', async () => {
  await addBanner({ id: 152, placement: 'bottom', ends_at: after(shop.now, 1) });
  const find = () => shop.visitor().call('GET /api/focus/demo', { banner_id: 152 });

  expect(await find()).toMatchObject({ id: 152, url: '/list' });
  shop.passTime(1);
  expect(await find()).toBeNull();
});

test('gives the controlled-sales ads that are asked for', async () => {
  const wanted = await addBanner({ placement: 'kxzq_ad' });
  await addBanner({ placement: 'kxzq_ad' });
  const slide = await addBanner({});

  const ads = await shop.visitor().call('GET /api/focus/kxzq_ad', { ids: [wanted, slide] });
  expect(ads).toMatchObject([{ id: wanted }]);
});

test('draws a banner that has no image, at a new address after an edit', async () => {
  await addBanner({});
  const [before] = await slides();
  await shop.db.updateTable('banners').set({ title: '包邮' }).execute();
  const [edited] = await slides();

  expect(edited.image).not.toBe(before.image);
  const drawing = await shop.visitor().request(edited.image);
  expect(drawing.headers['content-type']).toContain('image/svg+xml');
  expect(drawing.body).toContain('包邮');
});

test('does not draw an unpublished banner', async () => {
  const id = await addBanner({ is_published: false });
  expect((await shop.visitor().request(`/images/banners/${id}.svg`)).statusCode).toBe(404);
});

test('prefers an uploaded image', async () => {
  await addBanner({ image: '/media/sale.png' });
  expect(await slides()).toMatchObject([{ image: '/media/sale.png' }]);
});

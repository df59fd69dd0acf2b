import { unzipSync } from 'fflate';
import { addDraw, sampleBuild, shippedOrder, useTestShop } from '../testing';

// What users type must stay text in everything that the server itself draws, writes or names.

const MARKUP = `"'><b x=1>&`;
const goodsPage = { paths: ['/goods/:id'], page: 'Goods', prefetch: ['/api/goods/detail/:id'] };
const shop = useTestShop({ remotes: [sampleBuild('mf-catalog', [goodsPage])] });
let staff, goods: number, brand: number;

const add = async (records: string, fields: object) =>
  (await staff.call(`POST /api/admin/${records}`, { is_published: true, ...fields })).id;

beforeAll(async () => {
  staff = await shop.addStaff('administrator');
  brand = await add('brands', { name: MARKUP });
  goods = await shop.addGoods({ name: MARKUP, manufacturer: MARKUP, specification: MARKUP });
});

async function addBrandPage() {
  await add('brand-pages', { brand_id: brand, slogan: MARKUP, motif: 0 });
  return brand;
}

async function addVideo() {
  const { data } = await staff.upload('POST /api/admin/uploads/video', '\0\0\0\x18ftypisom');
  return add('videos', { title: MARKUP, url: data.url });
}

const banner = { placement: 'carousel', title: MARKUP, subtitle: MARKUP, audience: 'everyone' };

test.each([
  ['goods', () => goods],
  ['brands', () => brand],
  ['brand-banners', addBrandPage],
  ['floors', () => add('categories', { name: MARKUP })],
  ['banners', () => add('banners', { ...banner, motif: 0 })],
  ['videos', addVideo],
  ['draws', () => addDraw(shop, [{ points: 1 }], { name: MARKUP, remarks: MARKUP })],
])('a picture of %s draws a name as text, and may run nothing', async (kind, idOf) => {
  const { body, headers } = await shop.visitor().request(`/images/${kind}/${await idOf()}.svg`);
  expect(body).toMatch(/&#(34|60);/);
  expect(body).not.toContain('<b');
  expect(headers['content-security-policy']).toBe("default-src 'none'");
});

test('a page’s first data holds a name as text', async () => {
  const { body } = await shop.visitor().request(`/goods/${goods}`);
  const { prefetched } = JSON.parse(/id="boot-data">(.*?)<\/script>/s.exec(body)![1]);
  expect(prefetched[`/api/goods/detail/${goods}`].data.name).toBe(MARKUP);
  expect(body).not.toContain('<b ');
});

test('a name cannot lead out of the folder that an archive is unpacked in', async () => {
  const buyer = await shop.addBuyer();
  const goods_id = await shop.addGoods({ name: '../..\\C:片' });
  const order = await shippedOrder(shop, buyer, [goods_id, 1]);
  const { data } = await staff.upload('POST /api/admin/uploads/inspection-report', '%PDF-1.7');
  const [batch] = (await staff.call('GET /api/admin/batches', { goods_id })).list;
  await staff.call('POST /api/admin/batches/:id/report', { ...batch, report_url: data.url });

  const { rawPayload } = await buyer.request(`/files/orders/${order}/reports.zip`);
  expect(Object.keys(unzipSync(rawPayload))).toEqual(['001_.. .. C 片_B2030-12-31.pdf']);
});

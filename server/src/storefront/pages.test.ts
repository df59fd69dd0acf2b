import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { saveSettings } from '../settings';
import { sampleBuild, useTestShop } from '../testing';

const shop = useTestShop({
  remotes: [
    sampleBuild('mf-catalog', [
      { paths: ['/'], page: 'Home', prefetch: ['/api/focus'] },
      { paths: ['/list'], page: 'List', title: '商品列表', prefetch: ['/api/goods/list?*'] },
      { paths: ['/list/info/:id'], page: 'Product', prefetch: ['/api/goods/detail/:id'] },
    ]),
    sampleBuild('mf-help', [{ paths: ['/help'], page: 'Help', header: 'login' }]),
  ],
});

const open = (url) => shop.visitor().request(url);
const bootOf = (html) => JSON.parse(/id="boot-data">(.*?)<\/script>/s.exec(html)[1]);

const baseOf = async (name) =>
  (await open('/remotes/releases.json')).json().find((release) => release.name === name).baseUrl;

test('a page has its title, preloads its own remote alone, and is never stored', async () => {
  const { body, headers } = await open('/list');

  expect(body).toContain('<title>商品列表 - 药行</title>');
  expect(body.match(/(?<=rel="preload" as="script" href=")[^"]+/g)).toEqual([
    `${await baseOf('mf-catalog')}remoteEntry.js`,
    `${await baseOf('mf-catalog')}List.js`,
  ]);
  expect(bootOf(body).releases.map((release) => release.name)).toEqual(['mf-catalog', 'mf-help']);
  expect(headers['cache-control']).toBe('private, no-store');
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
])(
  'for a browser that takes %s, pages and files are sent as %s',
  async (accepted, sent, decode) => {
    const read = async (url) => {
      const { headers, rawPayload } = await shop
        .visitor()
        .request({ url, headers: { 'accept-encoding': accepted } });
      expect(headers['content-encoding']).toBe(sent);
      return decode(rawPayload).toString();
    };

    expect(await read('/list')).toContain('<title>商品列表 - 药行</title>');
    expect(await read(`${await baseOf('mf-help')}remoteEntry.js`)).toBe('// mf-help');
  },
);

test('the first slide is preloaded, on the page that shows it alone', async () => {
  const slide = { placement: 'carousel', title: '阶梯价', url: '/list' };
  await shop.db.insertInto('banners').values([slide, slide]).execute();
  const [first] = await shop.visitor().call('GET /api/focus');
  const imagesOf = async (url) => (await open(url)).body.match(/(?<=as="image".*href=")[^"]+/g);

  expect(await imagesOf('/')).toEqual([first.image]);
  expect(await imagesOf('/list')).toBeNull();
});

test('the top banner comes only with pages whose header shows it', async () => {
  expect((await open('/list')).body).toContain('"/api/focus/top"');
  expect((await open('/help')).body).not.toContain('"/api/focus/top"');
});

test('the policy allows no inline script and no eval, and the page has none', async () => {
  const { body, headers } = await open('/help');

  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect(headers['content-security-policy']).not.toContain('unsafe-');
  expect(body.match(/<script(?![^>]*\bsrc=)[^>]*>/g)).toEqual([
    '<script type="application/json" id="boot-data">',
  ]);
});

test("a route's answers come with the page, as its visitor may see them", async () => {
  const id = await shop.addGoods({ name: '布洛芬片' });
  const buyer = await shop.addBuyer();
  const priceFor = async (client) =>
    bootOf((await client.request(`/list/info/${id}`)).body).prefetched[`/api/goods/detail/${id}`]
      .data.base_price;

  expect(await priceFor(buyer)).toBe('10.00');
  expect(await priceFor(shop.visitor())).toBeNull();
  const { prefetched } = bootOf((await open('/list?keywords=blf')).body);
  expect(prefetched['/api/goods/list?keywords=blf'].data.total).toBe(1);
});

test('a call that is refused is left for the page to make', async () => {
  const response = await open('/list/info/abc');
  expect(response.statusCode).toBe(200);
  expect(bootOf(response.body).prefetched).not.toHaveProperty(['/api/goods/detail/abc']);
});

test('stored text cannot leave the title or the data', async () => {
  const siteName = '</title></script><script>alert(1)</script>$&';
  await saveSettings(shop.db, { siteName });
  const { body } = await open('/help');

  expect(body).not.toContain('<script>alert');
  expect(bootOf(body).siteName).toBe(siteName);
});

test('an unknown page is the HTML with status 404', async () => {
  const { statusCode, headers } = await open('/no/such/page');
  expect([statusCode, headers['content-type']]).toEqual([404, 'text/html; charset=utf-8']);
});

test("a release's files are immutable", async () => {
  const { body, headers } = await open(`${await baseOf('mf-help')}remoteEntry.js`);
  expect([body, headers['cache-control']]).toEqual([
    '// mf-help',
    'public, max-age=31536000, immutable',
  ]);
});

test.each([
  '/remotes/mf-help/v1/gone.js',
  '/remotes/mf-help/v0/remoteEntry.js',
  '/remotes/mf-help/v1/..%2F..%2Fpackage.json',
  '/remotes/mf-help',
  '/images/goods/999999.svg',
  '/old-bundle.js',
])('the missing file %s is a 404, never the HTML', async (url) => {
  const live = url.replace('/remotes/mf-help/v1/', await baseOf('mf-help'));
  const { statusCode, body } = await open(live);
  expect(statusCode).toBe(404);
  expect(body).not.toContain('<html');
});

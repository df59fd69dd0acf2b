import fs from 'node:fs';
import { paths } from '@yaohang/shared/contract';
import { installShipped } from '../releases';
import { sampleBuild, useOnlineShop, useWechatShop, type TestShop } from '../testing';
import { AWKWARD_NUMBERS, AWKWARD_TEXTS, damageBytes, Dice, FUZZ } from '../testing/fuzzing';
import { Referee, useClosedNetwork } from './testing/fuzz/referee';
import { damageRequest, encode, type Request } from './testing/fuzz/wire';
import { picture } from './testing/holdings';

// The routes that are no call of the OpenAPI document.

const TIMEOUT_MS = 120_000 * FUZZ.depth;
const COOKIE_NAMES = ['yaohang_session', 'yaohang_staff', 'yaohang_browser'];
const QUERY_NAMES = 'keywords page sort id ids[] select size v state code redirect'.split(' ');
const RAW_SEGMENTS = ['%', '%E0%A4', '%00', '%2e%2e%2f', '%5c', ';', 'a'.repeat(3000), '1.svg'];
const DRAWINGS = 'goods brands floors banners videos draws brand-banners points-items'.split(' ');

const dice = new Dice();
const awkward = () => encode(dice.pick(dice.pick([AWKWARD_TEXTS, AWKWARD_NUMBERS])));

/** The address with a segment or its query bent. */
function bendUrl(url: string): string {
  const [path, query = ''] = url.split('?');
  if (dice.oneIn(3)) return `${path}?${query}&${dice.pick(QUERY_NAMES)}=${awkward()}`;

  const segments = path.split('/');
  const index = dice.oneIn(3) ? dice.between(1, segments.length) : segments.length - 1;
  const odd = dice.oneIn(3) ? dice.pick(RAW_SEGMENTS) : awkward();
  segments[index] = dice.pick([odd, odd + (segments[index] ?? '')]);
  return `/${segments.filter(Boolean).join('/')}?${query}`;
}

async function faultsAt(shop: TestShop, clients, urls: string[], runs: number) {
  const referee = new Referee(shop);
  for (let run = 0; run < runs * FUZZ.depth; run++) {
    const url = urls[run % urls.length];
    const method = dice.oneIn(8) ? dice.pick(['HEAD', 'POST', 'OPTIONS', 'PUT'] as const) : 'GET';
    const request: Request = dice.oneIn(3)
      ? damageRequest(dice, { method, url, headers: {} }, COOKIE_NAMES)
      : { method, url: bendUrl(url), headers: {} };
    await referee.send(dice.pick(clients), url, request);
  }
  return referee.takeFaults();
}

/** The shop's real pages, with the calls whose answers come in their HTML. */
const BUILDS = fs
  .readdirSync('.')
  .filter((folder) => /^(shell$|mf-)/.test(folder))
  .map((name) =>
    sampleBuild(name, JSON.parse(fs.readFileSync(`${name}/remote.json`, 'utf8')).routes),
  );

describe('a shop with online payments', () => {
  const { shop, alipay, wechat, placeOrder } = useOnlineShop();
  useClosedNetwork(() => [alipay.url, wechat.url]);
  let clients;

  beforeAll(async () => {
    await installShipped(shop.services, BUILDS);
    clients = [shop.visitor(), await shop.addBuyer(), await shop.addStaff('administrator')];
  });

  test(
    'answers any page’s address, with any parameters',
    async () => {
      const routes = BUILDS.flatMap(({ description }) => description.routes);
      const urls = routes
        .filter(({ prefetch }) => prefetch)
        .flatMap((route) => route.paths.map((path) => path.replace(/:\w+\??/g, '1')));
      expect((await clients[0].request(urls[0])).statusCode).toBe(200);
      expect(await faultsAt(shop, clients, urls, 60)).toEqual([]);
    },
    TIMEOUT_MS,
  );

  test(
    'answers any address of a picture or a file',
    async () => {
      const upload = await clients[2].upload(
        'POST /api/admin/uploads/goods-photo',
        await picture(),
      );
      const [{ baseUrl }] = (await clients[0].request('/remotes/releases.json')).json();
      const urls = [
        ...DRAWINGS.map((kind) => `/images/${kind}/1.svg`),
        ...fs.readdirSync('server/media').map((file) => `/media/${file}`),
        ...[upload.data.url, paths.reportArchive(1), `${baseUrl}remoteEntry.js`],
        ...['/remotes/releases.json', '/favicon.svg', '/manifest.webmanifest', '/healthz'],
      ];
      expect(await faultsAt(shop, clients, urls, 200)).toEqual([]);
    },
    TIMEOUT_MS,
  );

  test.each(['alipay', 'wechat'] as const)(
    'answers any damaged notice of %s, and still takes the true one once',
    async (method) => {
      const provider = { alipay, wechat }[method];
      const order = await placeOrder();
      const notice = provider.notice(provider.pay(await order.start(method)));
      const referee = new Referee(shop);

      for (let run = 0; run < 30 * FUZZ.depth; run++) {
        const header = dice.pick(Object.keys(notice.headers));
        const damaged = dice.pick([
          () => damageRequest(dice, notice, COOKIE_NAMES),
          () => ({ ...notice, payload: damageBytes(dice, Buffer.from(notice.payload)) }),
          () => ({ ...notice, headers: { ...notice.headers, [header]: awkward() } }),
        ])();
        await referee.send(shop.visitor(), method, damaged);
      }
      expect(referee.takeFaults()).toEqual([]);

      await shop.visitor().request(notice);
      expect(await order.rows('payments')).toHaveLength(1);
    },
    TIMEOUT_MS,
  );
});

describe('a shop with WeChat sign-in', () => {
  const { shop, wechat } = useWechatShop();
  useClosedNetwork(() => [wechat.url]);

  test(
    'sends the browser back to itself, whatever the way back and the profile hold',
    async () => {
      const referee = new Referee(shop);
      for (let run = 0; run < 20 * FUZZ.depth; run++) {
        await shop.db.deleteFrom('rate_counters').execute();
        const client = shop.visitor();
        const scan = { purpose: 'sign_in', redirect: `/${dice.pick(AWKWARD_TEXTS)}` };
        const { data } = await client.send('POST /api/wechat/authorize', scan);
        if (!data) continue;

        const person = { openid: `person${run}`, nickname: dice.pick(AWKWARD_TEXTS) };
        const back = wechat.scan(data.url, person);
        const url = dice.pick([
          back,
          `${back}&state=${awkward()}`,
          back.replace('?', `?state[a]=&`),
          back.replace('state=', `state=${awkward()}`),
        ]);
        const { response } = await referee.send(client, 'callback', { url, headers: {} });
        const location = response.headers.location ?? '';
        if (!location.startsWith(`${wechat.settings().PUBLIC_URL}/`)) {
          referee.note(`sent to ${location}`, { url, headers: {} });
        }
      }
      expect(referee.takeFaults()).toEqual([]);
    },
    TIMEOUT_MS,
  );
});

import { createHash } from 'node:crypto';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { createApp } from '../app';
import {
  Client,
  DEPLOY_TOKEN,
  deployer,
  releaseSeenBy,
  sampleBuild,
  useTestShop,
} from '../testing';
import { installShipped } from './install';

const page = (...paths) => [{ paths, page: 'Page' }];
const help = (text, options = {}) => sampleBuild('mf-help', page('/help'), { text, ...options });
const SHIPPED = [help('shipped'), sampleBuild('mf-catalog', page('/list'))];

const shop = useTestShop({ environment: { DEPLOY_TOKEN }, remotes: SHIPPED });
let team, admin, secondApp;

const startApp = (config = {}) =>
  createApp({
    ...shop.services,
    config: { ...shop.services.config, ...config },
    packageRoot: process.cwd(),
    isDemo: false,
    log: { write: () => undefined },
  });
const upgrade = (remotes, shell = sampleBuild('shell')) =>
  installShipped(shop.services, [shell, ...remotes]);

/** The text in the remote's entry, as a browser would come by it. */
async function served(name = 'mf-help', client = new Client(secondApp)) {
  const release = await releaseSeenBy(client, name);
  return release && (await client.request(`${release.baseUrl}remoteEntry.js`)).body.slice(3);
}
const auditOf = async (name) =>
  (await admin.call('GET /api/admin/audit', { subject: '前端模块', subject_id: name })).list;

beforeAll(async () => {
  team = deployer(shop.visitor());
  admin = await shop.addStaff('administrator');
  secondApp = await startApp();
});
afterEach(async () => {
  for (const name of ['mf-new', 'mf-other', 'mf-help']) await team.move('reset', name);
  await upgrade(SHIPPED);
});
afterAll(() => secondApp.close());

test('a release reaches a second server at once, moves nothing else, and is audited', async () => {
  const before = await releaseSeenBy(shop.visitor(), 'mf-help');
  const catalog = await releaseSeenBy(shop.visitor(), 'mf-catalog');
  const { data } = await team.publish(help('one'));

  expect(await served()).toBe('one');
  expect(await releaseSeenBy(shop.visitor(), 'mf-catalog')).toEqual(catalog);
  expect((await shop.visitor().request(`${before.baseUrl}Page.js`)).body).toBe('// shipped');
  expect((await auditOf('mf-help'))[0]).toMatchObject({
    actor: 'DEPLOY_TOKEN',
    action: '发布',
    changes: [{ from: '', to: data.live }],
  });
  expect(shop.logLines.join()).not.toContain(DEPLOY_TOKEN);
});

test('rollbacks walk back to the shipped release, and a repeated publish adds no step', async () => {
  for (const text of ['one', 'two', 'two']) await team.publish(help(text));
  await team.move('rollback', 'mf-help');
  expect(await served()).toBe('one');
  await team.move('rollback', 'mf-help');
  expect(await served()).toBe('shipped');
  expect((await team.move('rollback', 'mf-help')).status).toBe(409);
  expect((await team.move('rollback', 'mf-unheard-of')).status).toBe(404);
});

test('a canary is stable for each visitor and buyer, and only grows with its share', async () => {
  const visitors = Array.from({ length: 40 }, (_, index) => shop.visitor(`10.0.0.${index}`));
  const look = () => Promise.all(visitors.map((visitor) => served('mf-help', visitor)));
  await team.publish(help('canary'), 30);
  const first = await look();
  const share = first.filter((text) => text === 'canary').length;
  expect(share > 3 && share < 22).toBe(true);

  const buyer = await shop.addBuyer();
  for (const visitor of visitors) visitor.cookies = buyer.cookies;
  expect(new Set(await look()).size).toBe(1);
  for (const visitor of visitors) visitor.cookies = {};

  await team.publish(help('canary'), 60);
  expect((await look()).filter((text, at) => first[at] === 'canary' && text !== 'canary')).toEqual(
    [],
  );
  await team.move('promote', 'mf-help');
  expect(new Set(await look())).toEqual(new Set(['canary']));
});

test('a rollback during a canary ends the canary alone', async () => {
  await team.publish(help('one'));
  await team.publish(help('canary'), 100);
  await team.move('rollback', 'mf-help');
  expect(await served()).toBe('one');
  expect((await team.move('promote', 'mf-help')).status).toBe(409);
});

test('a new remote brings new routes, and its rollback takes them away', async () => {
  await team.publish(sampleBuild('mf-new', page('/new/:id')));
  expect((await shop.visitor().request('/new/7')).statusCode).toBe(200);
  await team.move('rollback', 'mf-new');
  expect((await shop.visitor().request('/new/7')).statusCode).toBe(404);
});

test('of two teams that claim a route at once, one is refused', async () => {
  const answers = await Promise.all([
    team.publish(sampleBuild('mf-new', page('/both'))),
    deployer(new Client(secondApp)).publish(sampleBuild('mf-other', page('/both'))),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
});

test('a rollback cannot take back a route that another remote has since claimed', async () => {
  await team.publish(sampleBuild('mf-help', page('/support')));
  await team.publish(sampleBuild('mf-new', page('/help')));
  expect((await team.move('rollback', 'mf-help')).message).toContain('mf-new 的路由 /help');
});

test("an upgrade, even by two processes at once, keeps a team's release and old files", async () => {
  await team.publish(help('one'));
  const old = await releaseSeenBy(shop.visitor(), 'mf-catalog');
  const next = [help('next'), sampleBuild('mf-catalog', page('/list'), { text: 'next' })];
  await Promise.all([upgrade(next), upgrade(next)]);

  expect([await served(), await served('mf-catalog')]).toEqual(['one', 'next']);
  expect((await shop.visitor().request(`${old.baseUrl}Page.js`)).statusCode).toBe(200);
  await team.move('reset', 'mf-help');
  expect(await served()).toBe('next');
});

test('a second start writes no file', async () => {
  const put = jest.fn();
  await installShipped({ ...shop.services, store: { ...shop.services.store, put } }, [
    sampleBuild('shell'),
    ...SHIPPED,
  ]);
  expect(put).not.toHaveBeenCalled();
});

test('a release that no longer fits falls back visibly, and returns when it fits', async () => {
  await team.publish(help('one', { manifestReact: '~19.3.1' }));
  const provides = { react: '19.4.0', '@yaohang/shared/platform': '1.0.0' };
  const shell = sampleBuild('shell', [], { provides });
  await upgrade(SHIPPED, shell);

  expect(await upgrade(SHIPPED, shell)).toEqual([expect.stringContaining('react ~19.3.1')]);
  expect(await served()).toBe('shipped');
  const status = await team.statusOf('mf-help');
  expect(status.releases.find(({ version }) => version === status.chosen).state).toBe('misfit');
  expect((await auditOf('mf-help')).filter(({ reason }) => reason)).toHaveLength(1);

  await upgrade(SHIPPED);
  expect(await served()).toBe('one');
});

test('a shipped route pushes out a release, whose shipped routes push out the next', async () => {
  await team.publish(sampleBuild('mf-help', page('/support')));
  await team.publish(sampleBuild('mf-new', page('/help')));
  await upgrade([SHIPPED[0], sampleBuild('mf-catalog', page('/list', '/support'))]);
  expect([await served(), await served('mf-new')]).toEqual(['shipped', undefined]);
});

test('files are compressed, and never served as HTML', async () => {
  const build = help('one');
  build.contents.set('page.html', Buffer.from('<html>'));
  await team.publish(build);
  const { baseUrl } = await releaseSeenBy(shop.visitor(), 'mf-help');
  const get = (file) =>
    shop.visitor().request({ url: baseUrl + file, headers: { 'accept-encoding': 'gzip, br' } });

  expect(String(brotliDecompressSync((await get('Page.js')).rawPayload))).toBe('// one');
  expect((await get('page.html')).headers['content-type']).toBe('application/octet-stream');
});

test('scripts are compressed as they are published', async () => {
  await team.publish(help('ahead'));
  const digest = createHash('sha256').update('// ahead').digest('hex');
  const stored = (suffix) => shop.services.store.get(`releases/files/${digest}.${suffix}`);

  expect(String(brotliDecompressSync(await stored('br')))).toBe('// ahead');
  expect(String(gunzipSync(await stored('gzip')))).toBe('// ahead');
});

test('a limited token releases its own remote alone, until it is revoked', async () => {
  const fields = { label: '流水线', remote: 'mf-help' };
  const { id, token } = await admin.call('POST /api/admin/deploy-tokens', fields);
  const limited = deployer(shop.visitor(), token);

  expect((await limited.publish(help('one'))).status).toBe(200);
  expect((await limited.publish(sampleBuild('mf-new'))).status).toBe(403);
  expect((await limited.move('rollback', 'mf-catalog')).status).toBe(403);
  expect(await limited.statusOf('mf-catalog')).toBeUndefined();
  const stored = await shop.db.selectFrom('deploy_tokens').selectAll().execute();
  const listed = await admin.call('GET /api/admin/deploy-tokens', {});
  expect(JSON.stringify([stored, listed])).not.toContain(token);

  await admin.call('DELETE /api/admin/deploy-tokens/:id', { id });
  expect((await limited.publish(help('two'))).status).toBe(401);
});

test('without DEPLOY_TOKEN on the server, publishing is off', async () => {
  const app = await startApp({ deployToken: undefined });
  const answer = await deployer(new Client(app)).publish(help('one'));
  await app.close();
  expect(answer).toMatchObject({ status: 403, message: expect.stringContaining('DEPLOY_TOKEN') });
});

test('two people who press rollback on the same page roll back once', async () => {
  await team.publish(help('one'));
  const input = { name: 'mf-help', version: (await team.publish(help('two'))).data.live };
  await admin.call('POST /api/admin/releases/rollback', input);
  expect((await admin.send('POST /api/admin/releases/rollback', input)).status).toBe(409);
  expect(await served()).toBe('one');
});

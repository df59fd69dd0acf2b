const assert = require('node:assert/strict');
const { it } = require('node:test');
const { gzipSync } = require('node:zlib');
const { DEMO_PASSWORD } = require('../harness/api');
const { describeInChromium } = require('../harness/chromium');

const MOST_SCRIPT_BYTES = 250_000;
/** HTTP/1.1 has six connections, and a seventh file would wait a round trip for one. */
const MOST_FIRST_SCRIPTS = 6;

const HOME = {
  name: 'home',
  address: '/',
  content: '[aria-label=精选活动] img',
  lastParts: ['[aria-label=为您推荐]'],
  mostReads: 7,
};
const LIST = { name: 'list', address: '/list', content: 'article', lastParts: [], mostReads: 2 };
const LUCKY_DRAW = '[data-remote=mf-zones][data-state=ready] button';

/** The reads are for what is out of sight or optional, such as the lower shelves and the ads. */
const LOADS = [
  HOME,
  { ...HOME, username: 'demo1', lastParts: [...HOME.lastParts, LUCKY_DRAW], mostReads: 8 },
  LIST,
  { ...LIST, username: 'demo1' },
  { ...LIST, name: 'search', address: '/search?keywords=amxl', username: 'demo1' },
];

const isScript = (response) => response.request().resourceType() === 'script';
const isRead = (response) =>
  response.request().method() === 'GET' && new URL(response.url()).pathname.startsWith('/api/');
const hrefsOf = (elements) => elements.map((element) => element.href ?? element.src);

/** Loads a page with the API silent until its content shows, and then lets it finish. */
async function loadWithApiHeld(page, { address, content, lastParts }) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('/api/**', (route) => released.then(() => route.continue()));

  await page.goto(address, { waitUntil: 'commit' });
  await page.locator(`main ${content}`).first().waitFor();
  const firstScripts = responses.filter(isScript).map((script) => script.url());
  await page.locator('footer').waitFor();

  release();
  // A busy processor can keep the network idle for a while before the page is whole.
  for (const part of ['[aria-label=推荐活动]', ...lastParts])
    await page.locator(part).first().waitFor();
  await page.waitForLoadState('networkidle');
  return { responses, firstScripts };
}

async function gzippedBytes(responses) {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

async function assertNoUnseenRemote(page, responses) {
  const requested = responses.flatMap((each) => each.url().match(/(?<=\/remotes\/)mf-[^/]+/) ?? []);
  const shown = await page
    .locator('[data-remote]:visible')
    .evaluateAll((mounts) => mounts.map((mount) => mount.dataset.remote));

  assert.deepEqual(new Set(requested), new Set(shown));
}

async function assertNamedInHtml(page, firstScripts) {
  const named = await page
    .locator('script[defer], link[rel=preload][as=script]')
    .evaluateAll(hrefsOf);

  assert.deepEqual(new Set(firstScripts), new Set(named));
  assert.ok(named.length <= MOST_FIRST_SCRIPTS, named.join('\n'));
}

/** Collects console errors, exceptions, CSP violations and the origin of each request. */
async function watch(page) {
  const faults = [];
  const origins = new Set();
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  // A violation that a script catches, such as a probe for eval, never reaches the console.
  await page.addInitScript(() => {
    globalThis.addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP: ${event.violatedDirective} ${event.blockedURI} ${event.sourceFile}`),
    );
  });
  return { faults, origins };
}

describeInChromium('what the pages load', (openPage) => {
  for (const { username, ...target } of LOADS) {
    const who = username ? 'a buyer' : 'a visitor';

    it(`${who}’s ${target.name} shows without a call, in 250 KB of gzipped script`, async (test) => {
      const page = await openPage(test, { username });
      const { responses, firstScripts } = await loadWithApiHeld(page, target);
      const scripts = responses.filter(isScript);
      const bytes = await gzippedBytes(scripts);
      const reads = responses.filter(isRead).map((read) => read.url());

      test.diagnostic(`${bytes} bytes in ${scripts.length} scripts, ${reads.length} reads`);
      assert.ok(bytes > 0 && bytes <= MOST_SCRIPT_BYTES, `${bytes} bytes`);
      assert.ok(reads.length <= target.mostReads, reads.join('\n'));
      await assertNamedInHtml(page, firstScripts);
      await assertNoUnseenRemote(page, responses);
    });
  }

  it('the buying path has no CSP violation, console error or foreign request', async (test) => {
    const page = await openPage(test);
    const { faults, origins } = await watch(page);
    const press = (name) => page.getByRole('button', { name, exact: true }).click();

    const response = await page.goto('/login');
    assert.doesNotMatch(response.headers()['content-security-policy'], /unsafe-/);
    await page.getByLabel('用户名').fill('demo2');
    await page.getByLabel('密码', { exact: true }).fill(DEMO_PASSWORD);
    await press('登录');
    await page.getByPlaceholder('拼音').fill('amxl');
    await press('搜索');
    await page.getByRole('heading', { name: '“amxl”的搜索结果' }).waitFor();
    await page.getByRole('article').getByRole('link').first().click();
    await page.getByRole('button', { name: /^加入购物车/ }).click();
    await page.getByText('已加入购物车').waitFor();
    await page.getByRole('link', { name: '我的购物车' }).click();
    await press('去结算');
    await press('提交订单');
    await press('确认支付');
    await page.getByRole('heading', { name: '支付成功' }).waitFor();
    await page.getByRole('link', { name: '查看订单' }).click();
    await press('取消订单');
    await page.getByRole('dialog').or(page.getByRole('alertdialog')).waitFor();

    assert.deepEqual(faults, []);
    assert.deepEqual([...origins], [new URL(page.url()).origin]);
  });
});

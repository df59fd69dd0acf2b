const assert = require('node:assert/strict');
const { createHash } = require('node:crypto');
const { before, it } = require('node:test');
const { describeInChromium, visit } = require('../harness/chromium');
const { hasPostgres } = require('../harness/place');
const {
  copyBuild,
  deploy,
  DEPLOY_TOKEN,
  lightAddressOf,
  publish,
  remotes,
  takeStamps,
  untilShown,
} = require('../harness/remotes');

const retitle = (text) => text.replaceAll('帮助中心', '新版帮助');

async function helpHeading(page, shop) {
  await page.goto(`${shop.url}/help`);
  return page.locator('main h1').textContent();
}

/** The digest of each file that the shop now serves, by address. */
async function filesOf(shop) {
  const read = (address) =>
    fetch(shop.url + address, { headers: { 'accept-encoding': 'identity' } });
  const html = await (await read('/')).text();
  const folders = new Set(html.match(/\/remotes\/[\w-]+\/\w+\//g));
  assert.equal(folders.size, remotes.length + 1);

  const digests = {};
  for (const folder of folders) {
    const { contents } = await (await read(`${folder}remote.json`)).json();
    for (const file of contents) {
      const bytes = Buffer.from(await (await read(folder + file)).arrayBuffer());
      digests[folder + file] = createHash('sha256').update(bytes).digest('hex');
    }
  }
  return digests;
}

const besides = (remote, files) =>
  Object.entries(files).filter(([address]) => !address.startsWith(`/remotes/${remote}/`));

function checkReleases(openPage, shop) {
  let shipped;
  before(async () => (shipped = await filesOf(shop)));

  for (const remote of remotes) {
    it(`${remote} is published and rolled back, and no other file changes`, async (test) => {
      const page = await openPage(test, { username: 'demo1' });
      async function stampsOnNextLoad() {
        await page.goto(lightAddressOf(remote));
        await untilShown(page, remote);
        return takeStamps(page);
      }
      assert.deepEqual(await stampsOnNextLoad(), []);

      const publishing = await publish(test, shop, remote, copyBuild(test, remote, 'new'));
      assert.deepEqual(await stampsOnNextLoad(), ['new']);
      assert.deepEqual(besides(remote, await filesOf(shop)), besides(remote, shipped));

      const rollingBack = await deploy(shop, 'rollback', remote);
      assert.deepEqual(await stampsOnNextLoad(), []);
      test.diagnostic(`publish took ${publishing} s, and rollback ${rollingBack} s`);
    });
  }

  it('a release changes what the page says, and a rollback brings it back', async (test) => {
    const page = await openPage(test);
    await publish(test, shop, 'mf-help', copyBuild(test, 'mf-help', 'new', retitle));
    assert.equal(await helpHeading(page, shop), '新版帮助');

    await deploy(shop, 'rollback', 'mf-help');
    assert.equal(await helpHeading(page, shop), '帮助中心');
  });

  const skip = !hasPostgres && 'NOT RUN: two processes need PostgreSQL. Set TEST_DATABASE_URL.';
  it('a release and its rollback reach a second server process', { skip }, async (test) => {
    const second = shop.twin();
    test.after(() => second.remove());
    await second.serve('--demo');
    const page = await openPage(test);
    assert.equal(await helpHeading(page, second), '帮助中心');

    await publish(test, shop, 'mf-help', copyBuild(test, 'mf-help', 'second', retitle));
    assert.equal(await helpHeading(page, second), '新版帮助');

    await deploy(shop, 'rollback', 'mf-help');
    assert.equal(await helpHeading(page, second), '帮助中心');
  });

  it('a new remote with new routes needs no new shell', async (test) => {
    const routes = [
      { paths: ['/academy'], page: 'Videos', title: '学院' },
      { paths: ['/academy/:term'], redirect: '/academy?term=:term' },
    ];
    const folder = copyBuild(test, 'mf-help', 'academy', (text, file) => {
      const renamed = text.replace(/mf([-_])help/g, 'mf$1academy');
      return file === 'remote.json' ? JSON.stringify({ ...JSON.parse(renamed), routes }) : renamed;
    });
    await publish(test, shop, 'mf-academy', folder);

    const page = await openPage(test);
    await visit(page, '/academy/spring');
    await untilShown(page, 'mf-academy');
    assert.equal(page.url(), `${shop.url}/academy?term=spring`);
    assert.match(await page.title(), /^学院/);
  });
}

describeInChromium('publishing', checkReleases, () => ({ DEPLOY_TOKEN }));

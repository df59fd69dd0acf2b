const assert = require('node:assert/strict');
const { after, before, describe, it } = require('node:test');
const { frontEnds, remotes, root } = require('@yaohang/tooling/workspace');
const { Shop } = require('../harness/shop');
const { Installation, itServesTheDemo, npm } = require('./installation');

const textAt = async (shop, address) => (await fetch(shop.url + address)).text();

/** The addresses of the shell's and the remotes' files, which hold a hash of their contents. */
async function releasesOf(shop) {
  const [shell] = (await textAt(shop, '/')).match(/\/remotes\/shell\/[^"]+/);
  const releases = JSON.parse(await textAt(shop, '/remotes/releases.json'));
  return [shell, ...releases.map(({ baseUrl }) => `${baseUrl}mf-manifest.json`)];
}

describe('the package, installed outside the checkout', () => {
  const installation = new Installation();
  const { folder, shop: installed } = installation;
  const checkout = new Shop();
  let files;

  before(async () => {
    const [tarball] = JSON.parse(await npm(`pack --json --pack-destination "${folder}"`, root));
    files = tarball.files.map((file) => file.path);
    await installation.install(`./${tarball.filename}`);
    await Promise.all([installed.serve('--demo'), checkout.serve()]);
  });
  after(() => Promise.all([installation.remove(), checkout.remove()]));

  itServesTheDemo(installation);

  it('holds every build, and no sources or tests', () => {
    for (const name of frontEnds) assert.ok(files.includes(`${name}/dist/remote.json`), name);
    const unwanted = /\.(tsx?|map)$|\.test\.|(^|\/)(src|testing|cypress|tooling|data|\.dev)\//;
    assert.deepEqual(
      files.filter((file) => unwanted.test(file)),
      [],
    );
  });

  it('serves the same versions of the shell and the remotes', async () => {
    const addresses = await releasesOf(installed);

    assert.equal(addresses.length, 1 + remotes.length);
    assert.deepEqual(addresses, await releasesOf(checkout));
    for (const address of addresses) {
      assert.equal((await fetch(installed.url + address)).status, 200, address);
    }
  });
});

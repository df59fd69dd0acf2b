const assert = require('node:assert/strict');
const { exec } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { it } = require('node:test');
const { promisify } = require('node:util');
const { remotes } = require('@yaohang/tooling/workspace');
const { Api } = require('../harness/api');
const { Shop } = require('../harness/shop');

/** The settings of the `npm test` around us, which would point npm at the checkout. */
const INHERITED = /^npm_(package|lifecycle|config_(local_prefix|workspace|allow_scripts))/;

/** Resolves to the command's output. */
async function npm(command, cwd, settings = {}) {
  const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  const env = { ...Object.fromEntries(kept), ...settings };
  const { stdout } = await promisify(exec)(`npm ${command}`, { cwd, env, maxBuffer: Infinity });
  return stdout;
}

/** A stranger's empty project, outside the checkout. */
class Installation {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-package-'));
  shop = new Shop({ bin: path.join(this.folder, 'node_modules/yaohang/bin/yaohang.js') });

  async install(source, settings) {
    fs.writeFileSync(path.join(this.folder, 'package.json'), '{}');
    await npm(`install --prefer-offline --no-audit "${source}"`, this.folder, settings);
  }

  async remove() {
    await this.shop.remove();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}

/** What must hold however it was installed. */
function itServesTheDemo({ folder, shop }) {
  it('links the yaohang command', async () => {
    assert.match(await npm('exec --no -- yaohang --help', folder), /^Usage: yaohang/);
  });

  it('serves every remote', async () => {
    const releases = await (await fetch(`${shop.url}/remotes/releases.json`)).json();

    assert.deepEqual(releases.map(({ name }) => name).sort(), [...remotes].sort());
    for (const { baseUrl } of releases) {
      assert.equal((await fetch(`${shop.url}${baseUrl}remoteEntry.js`)).status, 200, baseUrl);
    }
  });

  it('signs a buyer in and finds goods by their initials', async () => {
    const buyer = await new Api(shop).signIn('demo1');
    const [goods] = await buyer.search('amxl');

    assert.match(goods.name, /阿莫西林/);
    assert.equal(goods.is_buy, true);
  });
}

module.exports = { Installation, itServesTheDemo, npm };

const fs = require('node:fs');
const path = require('node:path');
const { after, before, describe } = require('node:test');
const { chromium } = require('playwright-core');
const { Api } = require('./api');
const { reportNotRun } = require('./not-run');
const { createDemoPlace } = require('./place');
const { Shop } = require('./shop');

/** The headless shell comes first, since it needs half the processor time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Without a GPU, Chromium would emulate one. */
const FLAGS = ['--disable-gpu', '--disable-software-rasterizer'];

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [process.env.CHROMIUM_PATH, ...onPath].find((file) => file && fs.existsSync(file));
}

/**
 * A suite with a demo shop and Chromium. `define` gets `openPage(test, options)`, which opens a
 * page with an empty cache for one test: as the buyer `username`, or else as a visitor. It also
 * gets the shop, and `signedIn(username)`, which resolves to that buyer's `Api`. `prepare` resolves
 * to the shop's settings.
 */
function describeInChromium(name, define, prepare) {
  const executablePath = findChromium();
  if (!executablePath) {
    reportNotRun(`the checks of ${name}`, 'Put chromium on the PATH, or set CHROMIUM_PATH.');
    return describe(name, { skip: 'no Chromium' }, () => undefined);
  }

  const shop = new Shop();
  const sessions = new Map();
  let place;
  let browser;

  /** A password is slow to check by design, so each buyer signs in once. */
  function signedIn(username) {
    if (!sessions.has(username)) sessions.set(username, new Api(shop).signIn(username));
    return sessions.get(username);
  }

  async function openPage(test, { username, ...options } = {}) {
    const page = await browser.newPage({
      baseURL: shop.url,
      viewport: { width: 1366, height: 850 },
      reducedMotion: 'reduce',
      ...options,
    });
    test.after(() => page.close());
    if (username) await page.context().addCookies((await signedIn(username)).cookies);
    return page;
  }

  return describe(name, () => {
    before(async () => {
      place = await createDemoPlace();
      shop.configure({ ...place.settings, ...(await prepare?.()) });
      await shop.serve('--demo');
      // Chromium refuses to start as root with its sandbox on.
      const chromiumSandbox = process.getuid?.() !== 0;
      browser = await chromium.launch({ executablePath, chromiumSandbox, args: FLAGS });
    });
    after(async () => {
      await Promise.all([browser?.close(), shop.remove()]);
      await place?.remove();
    });
    define(openPage, shop, signedIn);
  });
}

/** Opens a page and waits until it has its remote and its data. */
async function visit(page, address) {
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.locator('main [data-state=ready] h1').waitFor({ state: 'attached' });
}

module.exports = { describeInChromium, findChromium, visit };

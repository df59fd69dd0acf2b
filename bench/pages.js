// Loads the demo shop's pages cold in Chromium over a slow link, and clicks in long carts.
// Usage, once built: [TEST_DATABASE_URL=postgres://…] node bench/pages.js [runs]
const os = require('node:os');
const { Api } = require('../cypress/harness/api');
const { createPlace, hasPostgres } = require('../cypress/harness/place');
const { Shop } = require('../cypress/harness/shop');
const { launch, LINK } = require('./pages/browser');
const { fillCart, measureClicks } = require('./pages/cart');
const { measureLoads } = require('./pages/load');

const PAGES = { home: '/', list: '/list', search: '/search?keywords=胶囊' };
const CARTS = { demo2: 50, demo3: 500 };

async function reportLoads(browser, shop, runs) {
  const users = { visitor: [], buyer: (await new Api(shop).signIn('demo1')).cookies };
  const rows = {};
  for (const [name, path] of Object.entries(PAGES)) {
    for (const [user, cookies] of Object.entries(users)) {
      rows[`${name}, ${user}`] = await measureLoads(browser, shop.url + path, cookies, runs);
    }
  }
  console.table(rows);
}

async function reportClicks(browser, shop, runs) {
  const rows = {};
  for (const [username, lines] of Object.entries(CARTS)) {
    const buyer = await new Api(shop).signIn(username);
    await fillCart(buyer, lines);
    const clicks = await measureClicks(browser, `${shop.url}/cart`, buyer.cookies, runs);
    for (const [name, row] of Object.entries(clicks)) rows[`${lines} lines, ${name}`] = row;
  }
  console.table(rows);
}

async function main(runs) {
  if (!Number.isInteger(runs) || runs < 1) throw new Error('Give a number of runs.');

  const browser = await launch();
  const place = await createPlace();
  const shop = new Shop({ settings: place.settings });
  try {
    await shop.serve('--demo');
    const database = hasPostgres ? 'PostgreSQL' : 'embedded database';
    console.log(`Chromium ${browser.version()}, ${database}, ${os.availableParallelism()} cores`);
    console.log(`${LINK.megabits} Mbit/s, ${LINK.roundTripMs} ms round trips; medians of ${runs}`);
    await reportLoads(browser, shop, runs);
    await reportClicks(browser, shop, runs);
  } finally {
    await Promise.all([browser.close(), shop.remove()]);
    await place.remove();
  }
}

main(Number(process.argv[2] ?? 7)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

const { withColdPage } = require('./browser');
const { median, worst } = require('./statistics');

const PAGE_SIZE = 100;
/** Enough stock for every click on plus. */
const SPARE_PACKS = 30;
/** The Event Timing API reports no quicker event, and rounds the others to 8 ms. */
const QUICKEST_REPORTED_MS = 16;
/** Lets the last click's hints arrive, as a buyer's pause would. */
const PAUSE_MS = 600;

const TOTAL = '[role=status][aria-label=合计]';

const CONTROLS = {
  plus: '[data-rows] [aria-label=增加数量]',
  minus: '[data-rows] [aria-label=减少数量]',
  'tick a line': '[data-rows] li [type=checkbox]',
  'select all': 'label:has-text("全选") [type=checkbox]',
};

const canGrow = (goods) =>
  goods.is_buy &&
  goods.purchase_cap === null &&
  goods.number >= goods.minimum_number + SPARE_PACKS * goods.pack_multiple;

const leastNumberOf = ({ minimum_number, pack_multiple }) =>
  Math.ceil(minimum_number / pack_multiple) * pack_multiple;

async function fillCart(buyer, lines) {
  const goods = [];
  for (let page = 1; goods.length < lines; page++) {
    const { list } = await buyer.call(`/api/goods/list?page_size=${PAGE_SIZE}&page=${page}`);
    if (list.length === 0) throw new Error(`The demo has fewer than ${lines} goods to buy.`);
    const wanted = list.filter(canGrow).slice(0, lines - goods.length);
    if (wanted.length === 0) continue;
    await buyer.addToCart(...wanted.map((each) => [each.id, leastNumberOf(each)]));
    goods.push(...wanted);
  }
}

/** Runs in the page. Times the next click until its own paint, and until that of the new total. */
function timeNextClick({ totalSelector, durationThreshold }) {
  const total = globalThis.document.querySelector(totalSelector);
  const durations = [durationThreshold];
  const events = new PerformanceObserver((list) => {
    const ofClick = list.getEntries().filter((entry) => entry.interactionId);
    durations.push(...ofClick.map((entry) => entry.duration));
  });
  events.observe({ type: 'event', durationThreshold });

  const clicked = new Promise((resolve) => {
    globalThis.addEventListener('click', resolve, { capture: true, once: true });
  });
  const repriced = new Promise((resolve) => {
    const changes = new globalThis.MutationObserver(() => {
      if (total.ariaBusy === 'true') return;
      changes.disconnect();
      resolve(globalThis.afterNextFrame().then(() => performance.now()));
    });
    changes.observe(total, { attributeFilter: ['aria-busy'] });
  });

  return {
    repriced,
    async read() {
      events.disconnect();
      const totalMs = (await repriced) - (await clicked).timeStamp;
      return { paint: Math.max(...durations), total: totalMs };
    },
  };
}

async function measureClick(page, busyMs, selector) {
  // The mouse is used directly, so that Playwright's checks add no work to the page's own.
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const timer = await page.evaluateHandle(timeNextClick, {
    totalSelector: TOTAL,
    durationThreshold: QUICKEST_REPORTED_MS,
  });

  const busyBefore = await busyMs();
  await page.mouse.down();
  await page.mouse.up();
  await timer.evaluate(({ repriced }) => repriced);
  await page.waitForTimeout(PAUSE_MS);
  return { ...(await timer.evaluate(({ read }) => read())), cpu: (await busyMs()) - busyBefore };
}

/** Resolves to a row for each control. Each plus is undone by a minus. */
function measureClicks(browser, url, cookies, runs) {
  return withColdPage(browser, cookies, async (page, busyMs) => {
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.locator(TOTAL).waitFor();

    const rows = {};
    for (const [name, selector] of Object.entries(CONTROLS)) {
      const clicks = [];
      while (clicks.length < runs) clicks.push(await measureClick(page, busyMs, selector));
      rows[name] = {
        'painted ms': median(clicks, 'paint'),
        'worst painted': worst(clicks, 'paint'),
        'new total ms': median(clicks, 'total'),
        'CPU ms': median(clicks, 'cpu'),
      };
    }
    return rows;
  });
}

module.exports = { fillCart, measureClicks };

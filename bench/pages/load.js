const { gzipSync } = require('node:zlib');
const { withColdPage } = require('./browser');
const { median, medianBy, worst } = require('./statistics');

const QUIET_MS = 1000;

/**
 * Runs in the page, before its scripts. The largest paint may be a banner of the header, so this
 * marks the frame that has the page's own content as well.
 */
function markContentPaint() {
  const changes = new globalThis.MutationObserver(() => {
    if (!globalThis.document.querySelector('main [data-state=ready] img')) return;
    changes.disconnect();
    globalThis.afterNextFrame().then(() => performance.mark('content'));
  });
  changes.observe(globalThis.document, { childList: true, subtree: true });
}

/** Runs in the page. All its shifts are added up, which CLS can only be less than. */
function readVitals() {
  function entriesOf(type) {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  }

  const { startTime, element, url } = entriesOf('largest-contentful-paint').at(-1);
  return {
    lcp: startTime,
    content: performance.getEntriesByName('content')[0].startTime,
    element: url ? new URL(url).pathname : `<${element?.localName}> ${element?.textContent}`,
    cls: entriesOf('layout-shift').reduce((sum, shift) => sum + shift.value, 0),
  };
}

/**
 * Waits out what a page loads late, such as the lucky draw, so that all of it is counted. The
 * timer is the page's own, since a page that is busy rendering is quiet too.
 */
async function untilQuiet(page) {
  let isQuiet;
  const stir = () => (isQuiet = false);
  page.on('request', stir).on('response', stir);
  do {
    isQuiet = true;
    await page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), QUIET_MS);
    await page.evaluate(() => new Promise((resolve) => globalThis.requestIdleCallback(resolve)));
  } while (!isQuiet);
}

async function gzippedBytes(responses) {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

function measureLoad(browser, url, cookies) {
  return withColdPage(browser, cookies, async (page, busyMs) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.addInitScript(markContentPaint);
    await page.goto(url);
    await untilQuiet(page);
    await page.locator('main [data-state=ready]').waitFor();

    const scripts = responses.filter((each) => each.request().resourceType() === 'script');
    return {
      ...(await page.evaluate(readVitals)),
      cpu: await busyMs(),
      requests: responses.length,
      scriptBytes: await gzippedBytes(scripts),
    };
  });
}

/** The browser is cold each time. One load goes uncounted, so that the server is not. */
async function measureLoads(browser, url, cookies, runs) {
  await measureLoad(browser, url, cookies);
  const loads = [];
  while (loads.length < runs) loads.push(await measureLoad(browser, url, cookies));

  return {
    'script KB': Math.ceil(worst(loads, 'scriptBytes') / 1000),
    requests: median(loads, 'requests'),
    'LCP ms': median(loads, 'lcp'),
    'worst LCP': Math.round(worst(loads, 'lcp')),
    'LCP element': medianBy(loads, 'lcp').element.slice(0, 32),
    'content ms': median(loads, 'content'),
    'worst CLS': Number(worst(loads, 'cls').toFixed(4)),
    'CPU ms': median(loads, 'cpu'),
  };
}

module.exports = { measureLoads };

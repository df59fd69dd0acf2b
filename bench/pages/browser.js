const { chromium } = require('playwright-core');
const { findChromium } = require('../../cypress/harness/chromium');

const LINK = { megabits: 10, roundTripMs: 100 };
const VIEWPORT = { width: 1366, height: 850 };

function launch() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Put chromium on the PATH, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath,
    // Chromium refuses to start as root with its sandbox on.
    chromiumSandbox: process.getuid?.() !== 0,
    // Without a GPU, it would emulate one.
    args: ['--disable-gpu', '--disable-software-rasterizer'],
  });
}

/** Runs in the page. An urgent task that is queued from a frame's callback follows its drawing. */
function defineAfterNextFrame() {
  const { requestAnimationFrame, scheduler } = globalThis;
  globalThis.afterNextFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' }));
    });
}

/**
 * Gives `work` a page with an empty cache and its own renderer, behind the slow link, and a
 * function that resolves to the processor time that the page's main thread has used, in ms.
 */
async function withColdPage(browser, cookies, work) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  try {
    await page.context().addCookies(cookies);
    await page.addInitScript(defineAfterNextFrame);
    const devtools = await page.context().newCDPSession(page);
    const bytesPerSecond = (LINK.megabits * 1_000_000) / 8;
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: LINK.roundTripMs,
      downloadThroughput: bytesPerSecond,
      uploadThroughput: bytesPerSecond,
    });

    async function busyMs() {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    }
    return await work(page, busyMs);
  } finally {
    await page.close();
  }
}

module.exports = { launch, LINK, withColdPage };

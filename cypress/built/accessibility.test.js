const assert = require('node:assert/strict');
const fs = require('node:fs');
const { it } = require('node:test');
const { describeInChromium, visit } = require('../harness/chromium');

const AXE_SOURCE = fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WIDTHS = [1366, 390];
const BUYER = 'demo-regular';

/** The header and footer repeat, so axe reads them only on the pages marked `isWhole`. */
const FRAME = ['header:not(main *)', 'footer:not(main *)'];

/** Where an address has an `:id`, `prepare` resolves to the record that has it. */
const PAGES = [
  { address: '/', isWhole: true },
  { address: '/login', isWhole: true },
  { address: '/help' },
  { address: '/help/xrzn/gwzn' },
  { address: '/list', username: BUYER },
  { address: '/list_table', username: BUYER },
  { address: '/list_no_image', username: BUYER },
  { address: '/list_info/1', username: BUYER },
  { address: '/cart', username: BUYER, prepare: fillCart, isWhole: true },
  { address: '/cart/import', username: BUYER },
  { address: '/cart_step2', username: BUYER, prepare: fillCart },
  { address: '/cart_step3/:id', username: 'demo-short', prepare: placeOrder },
  { address: '/order', username: BUYER },
  { address: '/order/info/:id', username: BUYER, prepare: findOrder('completed') },
  { address: '/order/return/:id', username: BUYER, prepare: findOrder('shipped') },
  { address: '/credit', username: 'demo-credit', isWhole: true },
];

function fillCart(api) {
  return api.addToCart([1, 10]);
}

async function placeOrder(api) {
  return api.call('/api/order', await api.checkOut(await fillCart(api)));
}

function findOrder(status) {
  return async (api) => (await api.call(`/api/order?status=${status}`)).list[0];
}

/** Waits two frames: one for the resize event, and one for what the page draws in answer. */
async function resize(page, width) {
  await page.setViewportSize({ ...page.viewportSize(), width });
  const nextFrame = () => new Promise((resolve) => globalThis.requestAnimationFrame(resolve));
  await page.evaluate(nextFrame);
  await page.evaluate(nextFrame);
}

async function seriousViolations(page, exclude) {
  const { violations } = await page.evaluate(
    (context) => globalThis.axe.run(context, { resultTypes: ['violations'] }),
    { exclude },
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const overflowOf = (page) =>
  page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);

/** How many quantity boxes would cut a number of five digits short. */
const clippedQuantities = (page) =>
  page.locator('[data-quantity]').evaluateAll((boxes) => {
    for (const box of boxes) box.value = '12000';
    return boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
  });

describeInChromium('accessibility at 1366 and 390 px', (openPage, _shop, signedIn) => {
  for (const { address, username, prepare, isWhole } of PAGES) {
    it(`${address} passes axe, does not scroll sideways and clips no number`, async (test) => {
      const page = await openPage(test, { username });
      const record = await prepare?.(await signedIn(username));
      await visit(page, address.replace(':id', record?.id));
      // Evaluated rather than added as a script element, which the CSP would refuse.
      await page.evaluate(AXE_SOURCE);

      for (const width of WIDTHS) {
        await resize(page, width);
        const found = {
          width,
          violations: await seriousViolations(page, isWhole ? [] : FRAME),
          overflow: await overflowOf(page),
          clipped: await clippedQuantities(page),
        };
        assert.deepEqual(found, { width, violations: [], overflow: 0, clipped: 0 });
      }
    });
  }
});

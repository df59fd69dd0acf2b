const { setTimeout: sleep } = require('node:timers/promises');

/** Well within what a demo buyer's balance pays for. */
const MOST_ORDERS = 2000;
const MOST_LINES = 3;
const LONGEST_REST_MS = 400;
const NO_COUPONS = { coupon_id: 0, xjq_id: 0 };

/** What becomes of an order. The shop’s own jobs do the lapsing, refunding and completing. */
const PLANS = [
  { method: 'balance', status: 'paid' },
  { method: 'simulated', status: 'paid' },
  { method: 'balance', isCancelled: true, status: 'cancelled' },
  { method: 'simulated', isCancelled: true, status: 'cancelled' },
  { isCancelled: true, status: 'cancelled' },
  { isLeftToLapse: true, status: 'cancelled' },
  { method: 'balance', isShipped: true, status: 'completed' },
];

async function pay(buyer, id, method) {
  const { cashier } = await buyer.call(`/api/order/${id}/pay`, { method });
  if (!cashier) return;
  await buyer.call(`/api/simulated_cashier/${cashier.url.split('/').at(-1)}/confirm`, {});
}

async function ship(warehouse, id) {
  const carriage = { carrier: '顺丰速运', tracking_number: `SF${id}` };
  const { code, message } = await warehouse.send(`/api/admin/orders/${id}/ship`, carriage);
  // A repeat of a shipment that went through is refused. The audit sees whether it did.
  if (code !== 10000 && code !== 409) throw new Error(`Shipping order ${id}: ${message}`);
}

/** Each step goes into the journal only once the shop has acknowledged it. */
async function buyOnce({ buyer, username, warehouse, goodsIds, random, journal }) {
  const plan = random.pick(PLANS);
  const picks = Array.from({ length: 1 + random.below(MOST_LINES) }, () => random.pick(goodsIds));
  const lines = [...new Set(picks)].map((goodsId) => [goodsId, 1 + random.below(3)]);

  const form = await buyer.checkOut(await buyer.addToCart(...lines), NO_COUPONS);
  const { id, payable } = await buyer.call('/api/order', form);
  const order = { id, username, key: form.request_key, fen: Math.round(payable * 100), plan };
  journal.orders.push(order);

  if (plan.method) {
    await pay(buyer, id, plan.method);
    order.isPaid = true;
  }
  if (plan.isCancelled) await buyer.call(`/api/order/${id}/cancel`, {});
  if (plan.isShipped) await ship(warehouse, id);
}

async function keepBuying(customer, signal) {
  for (let count = 0; count < MOST_ORDERS && !signal.aborted; count += 1) {
    await buyOnce(customer).catch((error) => customer.journal.surprises.push(error.message));
    await sleep(customer.random.below(LONGEST_REST_MS));
  }
}

module.exports = { keepBuying };

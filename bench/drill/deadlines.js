const { setTimeout: sleep } = require('node:timers/promises');

/** A refund whose sender was killed is tried again after a minute, then two, at a 30 s sweep. */
const LONGEST_SETTLING_MS = 210_000;
const POLL_MS = 1000;

const idsOf = (orders, isWanted) => orders.filter(({ plan }) => isWanted(plan)).map(({ id }) => id);

/** The shortest deadlines that a shop can set are minutes and days, so the drill moves them. */
async function bringDeadlinesForward({ cluster, journal }) {
  await cluster.query(
    `update orders set pay_before = now() where id = any($1) and status = 'unpaid'`,
    idsOf(journal.orders, (plan) => plan.isLeftToLapse),
  );
  await cluster.query(
    `update orders set complete_by = now() where id = any($1) and status = 'shipped'`,
    idsOf(journal.orders, (plan) => plan.isShipped),
  );
}

/** Waits for the shop's own sweeps. What they leave undone is for the audit to name. */
async function untilJobsAreDone({ cluster, journal }) {
  const deadline = Date.now() + LONGEST_SETTLING_MS;
  while (Date.now() < deadline) {
    const waiting = await cluster.query(
      `select from orders where id = any($1) and (
         status = 'unpaid' and pay_before <= now() or status = 'shipped'
         or id in (select order_id from refunds where status = 'pending')
       )`,
      journal.orders.map(({ id }) => id),
    );
    if (waiting.length === 0) return;
    await sleep(POLL_MS);
  }
}

module.exports = { bringDeadlinesForward, untilJobsAreDone };

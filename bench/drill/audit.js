const { isDeepStrictEqual } = require('node:util');
const { STOCK } = require('./goods');

const DEMO_BALANCE_FEN = 10_000_000;

const STORED_ORDERS = `
  select id, request_key as key, payable::int as fen, status,
    array(select amount::int from payments where order_id = orders.id) as payments,
    array(select status || ' ' || amount from refunds where order_id = orders.id) as refunds,
    array(select title from order_events where order_id = orders.id) as events,
    array(
      select title from messages
      where company_id = orders.company_id and starts_with(text, '订单 ' || order_sn || ' ')
    ) as messages,
    (select count(*)::int from points_ledger where order_id = orders.id) as awards
  from orders
  where id in (select order_id from order_lines where starts_with(code, $1))`;

/** `compare` gives what was found for an item, and what should have been. */
function check(name, items, compare) {
  const faults = items.flatMap((item) => {
    const [found, expected] = compare(item);
    if (isDeepStrictEqual(found, expected)) return [];
    return [JSON.stringify({ item, found, expected })];
  });
  return { name, checked: items.length, faults };
}

function expectedNews({ plan }) {
  const news = ['订单已提交'];
  if (plan.method) news.push('支付成功');
  if (plan.isShipped) news.push('订单已发货', '订单已完成');
  if (plan.status === 'cancelled') news.push('订单已取消');
  if (plan.isCancelled && plan.method === 'simulated') news.push('退款已退出');
  return news.sort();
}

async function auditOrders({ cluster, journal: { orders } }, prefix) {
  const rows = await cluster.query(STORED_ORDERS, prefix);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const acknowledged = new Set(orders.map(({ id, key }) => `${id} ${key}`));
  const each = (name, chosen, compare) =>
    check(name, chosen, (order) => compare(byKey.get(order.key) ?? {}, order));
  const planned = (isWanted) => orders.filter(({ plan }) => isWanted(plan));
  const isRefunded = (plan) => plan.method && plan.isCancelled;

  return [
    each('Acknowledged orders are there', orders, (row, { id, fen }) => [
      [row.id, row.fen],
      [id, fen],
    ]),
    check('No other order is', rows, ({ id, key }) => [acknowledged.has(`${id} ${key}`), true]),
    each(
      'Acknowledged payments are there once',
      orders.filter(({ isPaid }) => isPaid),
      (row, { fen }) => [row.payments, [fen]],
    ),
    each(
      'Unpaid orders have no payment',
      planned((plan) => !plan.method),
      (row) => [row.payments, []],
    ),
    each('Orders ended as planned', orders, (row, { plan }) => [row.status, plan.status]),
    each('Refunds went out once', planned(isRefunded), (row, { fen }) => [
      row.refunds,
      [`done ${fen}`],
    ]),
    each(
      'Points were awarded once',
      planned((plan) => plan.isShipped),
      (row) => [row.awards, 1],
    ),
    each('Each step and message is there once', orders, (row, order) => [
      [row.events?.toSorted(), row.messages?.toSorted()],
      [expectedNews(order), expectedNews(order)],
    ]),
  ];
}

async function auditBalances({ cluster, journal }, usernames) {
  const wallets = await cluster.query(
    `select username, balance::int from wallets join users using (company_id)
     where username = any($1)`,
    usernames,
  );
  const spendings = journal.orders.filter(
    ({ plan, isPaid }) => isPaid && plan.method === 'balance' && !plan.isCancelled,
  );
  return check('Balances match the buyers’ own sums', wallets, ({ username, balance }) => {
    const own = spendings.filter((order) => order.username === username);
    return [balance, own.reduce((left, { fen }) => left - fen, DEMO_BALANCE_FEN)];
  });
}

async function auditImports({ cluster, journal }) {
  const outcomes = [];
  for (const job of journal.imports) {
    const [found] = await cluster.query(
      `select (select (counts ->> 'added')::int from import_jobs where id = $1) as added,
         count(*)::int as entries, sum(on_hand_change)::int as units
       from stock_ledger join batches on batches.id = batch_id join goods on goods.id = goods_id
       where starts_with(code, $2)`,
      job.id,
      `${job.prefix}-`,
    );
    outcomes.push({ ...job, found });
  }
  return check('Imports took each row once', outcomes, ({ rows, found }) => [
    found,
    { added: rows, entries: rows, units: rows * STOCK },
  ]);
}

/** Compares the database with what the shop told its users. */
async function audit(drill, { prefix, usernames }) {
  const { probes, exitStatuses, surprises, orders } = drill.journal;
  const books = await drill.fleet.shops[0].run('check');
  return [
    ...(await auditOrders(drill, prefix)),
    await auditBalances(drill, usernames),
    await auditImports(drill),
    { name: 'No purchase met a refusal or a 500', checked: orders.length, faults: surprises },
    check('Outages were answered with 503', probes, ({ status }) => [status, 503]),
    check('SIGTERM ended with status 0', exitStatuses, (status) => [status, 0]),
    check('yaohang check passes', [books], ({ status }) => [status, 0]),
  ];
}

module.exports = { audit };

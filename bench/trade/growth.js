// One request at a time, for comparing a shop or a cart with one ten times its size.
const { repeat } = require('../harness/timing');
const { changeNumber, emptyCart, fillCart, fillOrderAndPay } = require('./buying');
const { openDetail, search } = require('./buying');
const { STEMS } = require('./catalogue');
const { buyerAt, staffAt } = require('./client');
const { goodsFor } = require('./load');

/** The buyers before it are those of the load. */
const BUYER = 9;

async function medianMs(work, rounds = 41) {
  const warmUp = await repeat({ rounds: Math.ceil(rounds / 3), seconds: 1 }, work);
  return (await repeat({ rounds, seconds: 3 }, (round) => work(warmUp.rounds + round))).p50;
}

/** Resolves to each call's median time in this shop. */
async function measureShop({ url }, goods) {
  const buyer = await buyerAt(url, BUYER);
  const staff = await staffAt(url);
  const product = (round) => goodsFor(goods, round, 1)[0];
  const stem = (round) => STEMS[round % STEMS.length];
  const category = (round) => ({ select: product(round).category_id });

  const calls = {
    'Product detail': (round) => openDetail(buyer, product(round)),
    'Its alternatives': (round) => buyer.call(`/api/goods/alternatives/${product(round).id}`),
    'Search by code': (round) => search(buyer, product(round).code),
    'Search by stem': (round) => search(buyer, stem(round)),
    'Its facets': (round) => buyer.get('/api/goods/facets', { keywords: stem(round) }),
    'Its suggestions': (round) => buyer.get('/api/goods/search', { keywords: stem(round) }),
    'A category': (round) => buyer.get('/api/goods/list', category(round)),
    'All goods': () => buyer.call('/api/goods/list'),
    'Their facets': () => buyer.call('/api/goods/facets'),
    'Home: best sellers': () => buyer.call('/api/goods/hot'),
    'Home: promotions': () => buyer.call('/api/goods/activities'),
    'Home: floors': () => buyer.call('/api/goods/floors'),
    'Home: recommendations': () => buyer.call('/api/index_wntj/1'),
    'Fill, order and pay 5 lines': (round) => fillOrderAndPay(buyer, goodsFor(goods, round, 5)),
    "A buyer's orders": () => buyer.call('/api/order'),
    'Back office: orders': () => staff.call('/api/admin/orders'),
    'Back office: goods': () => staff.call('/api/admin/goods'),
    'Back office: sales': () => staff.call('/api/admin/sales'),
  };
  const times = {};
  for (const [title, work] of Object.entries(calls)) times[title] = await medianMs(work);
  return times;
}

/** Resolves to the median times for a cart of so many lines. */
async function measureLines({ url }, goods, lines) {
  const buyer = await buyerAt(url, BUYER + 1);
  const ids = await fillCart(buyer, goodsFor(goods, 0, lines));
  const changing = await medianMs((round) => changeNumber(buyer, ids[round % lines], 2 + round));
  await emptyCart(buyer, ids);

  const ordering = (round) => fillOrderAndPay(buyer, goodsFor(goods, round, lines));
  return { 'Change a number': changing, 'Fill, order and pay': await medianMs(ordering, 5) };
}

module.exports = { measureLines, measureShop };

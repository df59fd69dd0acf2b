// The peer's four workloads, with its connections and durations.
const { repeat } = require('../harness/timing');
const { changeNumber, emptyCart, fillCart, fillOrderAndPay } = require('./buying');
const { openDetail, search } = require('./buying');
const { INITIALS, STEMS } = require('./catalogue');
const { buyerAt } = require('./client');

const BUYERS = 8;
const WARM_UP_SECONDS = 3;
/** A prime, so that a walk in such steps meets every product before it repeats one. */
const STRIDE = 7919;

/** `count` goods that no nearby round uses. */
const goodsFor = (goods, round, count) =>
  Array.from({ length: count }, (_, index) => {
    return goods[((round * count + index) * STRIDE) % goods.length];
  });

/** The warm-up and the measured run share one count of rounds, so neither repeats the other. */
async function measure(server, limits, work) {
  const warmUp = await repeat({ ...limits, seconds: WARM_UP_SECONDS }, work);
  const before = await server.usage();
  const result = await repeat(limits, (round, connection) =>
    work(warmUp.rounds + round, connection),
  );
  const { cpuSeconds } = await server.usage();
  return {
    'a second': result.perSecond,
    'p50 ms': result.p50,
    'p95 ms': result.p95,
    'server CPU ms': Number((((cpuSeconds - before.cpuSeconds) * 1000) / result.rounds).toFixed(2)),
  };
}

const WORKLOADS = {
  search: {
    title: 'Search by stem, 16 connections',
    run: ({ server, buyers }) =>
      measure(server, { connections: 16, seconds: 12 }, (round) =>
        search(buyers[round % BUYERS], STEMS[round % STEMS.length]),
      ),
  },

  initials: {
    title: 'Search by its initials, 16 connections',
    run: ({ server, buyers }) =>
      measure(server, { connections: 16, seconds: 6 }, (round) =>
        search(buyers[round % BUYERS], INITIALS[round % INITIALS.length]),
      ),
  },

  names: {
    title: 'Search by name, maker or code, 16 connections',
    run: ({ server, buyers, goods }) =>
      measure(server, { connections: 16, seconds: 6 }, (round) => {
        const [{ name, manufacturer, code }] = goodsFor(goods, round, 1);
        return search(buyers[round % BUYERS], [name, manufacturer, code][round % 3]);
      }),
  },

  detail: {
    title: 'Product detail, 16 connections',
    run: ({ server, buyers, goods }) =>
      measure(server, { connections: 16, seconds: 10 }, (round) =>
        openDetail(buyers[round % BUYERS], goodsFor(goods, round, 1)[0]),
      ),
  },

  cart: {
    title: 'Change a number in a 200-line cart',
    async run({ server, buyers: [buyer], goods }) {
      const ids = await fillCart(buyer, goodsFor(goods, 0, 200));
      const result = await measure(server, { seconds: 5 }, (round) =>
        changeNumber(buyer, ids[round % ids.length], 2 + (round % 29)),
      );
      await emptyCart(buyer, ids);
      return result;
    },
  },

  checkout: {
    title: 'Fill, order and pay 5 lines, 8 buyers',
    // The rounds are as many as the buyers' balances are sure to pay for.
    run: ({ server, buyers, goods }) =>
      measure(server, { connections: BUYERS, seconds: 20, rounds: 3000 }, (round, connection) =>
        fillOrderAndPay(buyers[connection], goodsFor(goods, round, 5)),
      ),
  },
};

/** Resolves to a table's rows, by title. */
async function measureLoad(server, goods, names = Object.keys(WORKLOADS)) {
  const buyers = [];
  for (let number = 1; number <= BUYERS; number++) buyers.push(await buyerAt(server.url, number));

  const rows = {};
  for (const { title, run } of names.map((name) => WORKLOADS[name])) {
    rows[title] = await run({ server, buyers, goods });
  }
  return rows;
}

module.exports = { goodsFor, measureLoad };

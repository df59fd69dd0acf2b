import Fastify from 'fastify';
import { HOUR_MS, readConfig, type Db } from '../infra';
import { order, useTestShop } from '../testing';
import { JobTally, serveHealth, serveMetrics } from '.';

const METRICS_TOKEN = 'a-token-for-prometheus';
const SCRAPE = { url: '/metrics', headers: { authorization: `Bearer ${METRICS_TOKEN}` } };
const shop = useTestShop({ environment: { METRICS_TOKEN } });

const scrape = async (app = shop.app) => (await app.inject(SCRAPE)).body.split('\n');

/** The shop's database, through a link that fails every query. */
const brokenDb = (): Db =>
  shop.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: () => Promise.reject(new Error('The link is down')),
  });

async function monitorOf(db: Db, jobs?: JobTally) {
  const app = Fastify();
  await serveMetrics(app, { ...shop.services, db }, jobs);
  serveHealth(app, db);
  return app;
}

describe('health', () => {
  test.each(['/healthz', '/livez'])('%s is 200 in a shop that is ready', async (url) => {
    const response = await shop.app.inject(url);
    expect([response.statusCode, response.json()]).toEqual([200, { status: 'ok' }]);
  });

  test('without its database a process is alive, is not ready, and can be scraped', async () => {
    const app = await monitorOf(brokenDb());
    const readiness = await app.inject('/healthz');

    expect([readiness.statusCode, readiness.json()]).toEqual([503, { status: 'database-down' }]);
    expect((await app.inject('/livez')).statusCode).toBe(200);
    const lines = await scrape(app);
    expect(lines).toContain('yaohang_database_up 0');
    expect(lines.filter((line) => line.startsWith('yaohang_backlog'))).toEqual([]);
  });

  test('a process that has stopped listening is not ready', async () => {
    const app = await monitorOf(shop.db);
    await app.listen({ host: '127.0.0.1', port: 0 });
    expect((await app.inject('/healthz')).statusCode).toBe(200);

    app.server.close();
    const readiness = await app.inject('/healthz');
    expect([readiness.statusCode, readiness.json()]).toEqual([503, { status: 'draining' }]);
  });
});

describe('metrics', () => {
  test.each([undefined, 'Bearer ', 'Bearer wrong', METRICS_TOKEN, `Bearer ${METRICS_TOKEN}x`])(
    'are refused to the authorization %s',
    async (authorization) => {
      const headers = authorization ? { authorization } : {};
      const response = await shop.app.inject({ url: '/metrics', headers });
      expect([response.statusCode, response.json().data]).toEqual([401, null]);
    },
  );

  test('do not exist without METRICS_TOKEN', async () => {
    const app = Fastify();
    await serveMetrics(app, { ...shop.services, config: readConfig({}) }, undefined);
    expect((await app.inject(SCRAPE)).statusCode).toBe(404);
  });

  test('count requests by the pattern of their route, and never by their address', async () => {
    for (const url of ['/api/goods/detail/901', '/api/goods/detail/902', '/odd/one', '/odd/two']) {
      await shop.app.inject(url);
    }
    const lines = await scrape();

    for (const route of ['/api/goods/detail/:id', '(page)']) {
      expect(lines).toContain(
        `yaohang_http_request_duration_seconds_count{method="GET",route="${route}",status="404"} 2`,
      );
    }
    expect(lines.join()).not.toMatch(/odd|detail\/9/);
    expect(lines).toContainEqual(expect.stringMatching(/^process_resident_memory_bytes \d+/));
  });

  test('show an order that is overdue until a sweep takes it', async () => {
    const buyer = await shop.addBuyer();
    await order(buyer, [await shop.addGoods(), 1]);
    expect(await scrape()).toContain('yaohang_backlog_rows{queue="unpaid_orders"} 0');

    const { pay_before } = await shop.db.selectFrom('orders').selectAll().executeTakeFirst();
    shop.now = pay_before;
    shop.passTime(HOUR_MS);
    expect(await scrape()).toEqual(
      expect.arrayContaining([
        'yaohang_database_up 1',
        'yaohang_backlog_rows{queue="unpaid_orders"} 1',
        'yaohang_backlog_age_seconds{queue="unpaid_orders"} 3600',
      ]),
    );

    await shop.sweep();
    expect(await scrape()).toContain('yaohang_backlog_rows{queue="unpaid_orders"} 0');
  });

  test('count the rounds and the faults of timed work', async () => {
    const jobs = new JobTally();
    const app = await monitorOf(shop.db, jobs);
    await jobs.countRound(shop.context);
    jobs.onFault('sweep', shop.app.log)(new Error('Broken'));

    expect(await scrape(app)).toEqual(
      expect.arrayContaining([
        'yaohang_sweep_rounds_total 1',
        'yaohang_job_failures_total{kind="sweep"} 1',
        'yaohang_job_failures_total{kind="import"} 0',
      ]),
    );
    expect(shop.logLines.at(-1)).toContain('sweep failed');
  });
});

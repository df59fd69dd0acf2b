import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { isOutage, openDatabase, outageLog, type Database } from '../infra';
import { balanceOf, Client, order, useTestShop } from '../testing';
import { Relay } from '../testing/relay';
import { createApp, openServices, sweepOnce } from '.';

declare const TEST_POSTGRES_URL: string;

const POOL_SIZE = 10;
const OUTAGE = { status: 503, code: 503, message: '数据库暂时不可用，请稍后再试', data: null };

const onPostgres = TEST_POSTGRES_URL ? describe : describe.skip;

onPostgres('a process whose way to PostgreSQL fails', () => {
  // The test shop keeps a direct line, and so plays the second process.
  const shop = useTestShop();
  let relay: Relay;
  let database: Database;
  let app: FastifyInstance;
  let logged: string[];
  let buyer: Client;
  let orderId: number;

  beforeEach(async () => {
    const { config, clock } = shop.services;
    relay = new Relay(config.databaseUrl);
    await relay.open();
    database = await openDatabase({ ...config, databaseUrl: relay.url });
    logged = [];
    app = await createApp({
      ...openServices(database.db, { ...config, logLevel: 'warn' }, clock),
      packageRoot: process.cwd(),
      isDemo: false,
      log: { write: (line) => logged.push(JSON.parse(line).msg) },
    });
    database.failFast(outageLog(app.log, clock));

    const direct = await shop.addBuyer();
    orderId = await order(direct, [await shop.addGoods(), 1]);
    buyer = Object.assign(new Client(app), { cookies: direct.cookies });
  });

  afterEach(async () => {
    await app.close();
    await database.close();
    await relay.close();
  });

  const pay = () => buyer.send('POST /api/order/:id/pay', { id: orderId, method: 'balance' });

  const blocked = sql`
    from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  async function untilBlocked(count: number): Promise<void> {
    while ((await sql`select ${blocked}`.execute(shop.db)).rows.length < count) await sleep(5);
  }

  /** Payments wait for this lock in the middle of their transaction. */
  async function lockWallets() {
    const holder = await shop.db.startTransaction().execute();
    await sql`select from wallets for update`.execute(holder);
    return holder;
  }

  async function expectPaidOnce(): Promise<void> {
    const { payable } = await buyer.call('GET /api/order/:id', { id: orderId });
    expect(await pay()).toMatchObject({ status: 200, data: { status: 'paid' } });
    expect(await balanceOf(buyer)).toBe((1000 - Number(payable)).toFixed(2));
  }

  test('answers 503 while it is refused, logs that once, and recovers', async () => {
    await relay.close();
    expect(await pay()).toEqual(OUTAGE);
    for (const url of ['/api/goods/list', '/healthz', '/cart']) {
      const { statusCode, headers } = await buyer.request(url);
      expect([url, statusCode, headers['cache-control']]).toEqual([url, 503, 'no-store']);
    }
    expect((await buyer.request('/api/goods/list')).headers['retry-after']).toBe('5');

    const page = await buyer.request('/');
    expect(page.headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'retry-after': '5',
    });
    expect(page.body).toContain('<h1>商城暂时无法访问</h1>');

    await relay.open();
    await expectPaidOnce();
    expect(logged).toEqual(['database unavailable', 'database available again']);
  });

  test.each([
    ['cut', () => relay.close()],
    [
      'ended by the server',
      () => sql`select pg_terminate_backend(pid) ${blocked}`.execute(shop.db),
    ],
  ])('rolls back a payment whose connection is %s, and lends it no more', async (_how, fail) => {
    const holder = await lockWallets();
    const paying = pay();
    await untilBlocked(1);
    await fail();
    expect(await paying).toEqual(OUTAGE);

    await holder.rollback().execute();
    await relay.open();
    expect(await balanceOf(buyer)).toBe('1000.00');
    await expectPaidOnce();
  });

  test('fails running and queueing calls when it falls silent, and recovers', async () => {
    relay.freeze();
    const answers = await Promise.all(Array.from({ length: POOL_SIZE * 3 }, pay));
    expect(answers).toEqual(answers.map(() => OUTAGE));
    expect(await pay()).toEqual(OUTAGE);

    await relay.open();
    while ((await buyer.send('GET /api/user/user_money')).status === 503) await sleep(10);
    await expectPaidOnce();
  });

  test('takes a full pool of slow queries for no outage', async () => {
    const slow = Array.from({ length: POOL_SIZE }, () =>
      sql`select pg_sleep(2)`.execute(database.db),
    );
    await expectPaidOnce();
    await Promise.all(slow);
    expect(logged).toEqual([]);
  });

  test('asks the victim of a deadlock to try again', async () => {
    // Which side of a real deadlock loses depends on timing.
    await sql`
      create function lose() returns trigger language plpgsql as 'begin raise deadlock_detected; end';
      create trigger lose before insert on payments execute function lose()
    `.execute(shop.db);
    const answer = await pay();
    await sql`drop function lose cascade`.execute(shop.db);

    expect(answer).toMatchObject({ status: 503, message: '与同时进行的其他操作冲突，请重试' });
    await expectPaidOnce();
  });

  test('ends a round of sweeps at an outage, so that none runs out of its turn', async () => {
    const faults: unknown[] = [];
    await relay.close();
    const context = { ...shop.context, db: database.db };
    const error = await sweepOnce(context, (fault) => faults.push(fault)).catch((each) => each);
    expect([isOutage(error), faults]).toEqual([true, []]);
    await relay.open();
  });

  test('loses its locks if it freezes in a transaction', async () => {
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(database.db);
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '30s' }]);

    const frozen = await database.db.startTransaction().execute();
    await sql`select from wallets for update`.execute(frozen);
    await sql`set local idle_in_transaction_session_timeout = 50`.execute(frozen);
    await expectPaidOnce();
    expect(
      isOutage(
        await frozen
          .rollback()
          .execute()
          .catch((error) => error),
      ),
    ).toBe(true);
  });
});

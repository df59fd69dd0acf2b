import { sql } from 'kysely';
import { useTestShop } from '../../testing';
import { MOST_STATEMENTS } from './embedded-statements';
import { inTransaction } from './transaction';
import type { Db } from './types';

const shop = useTestShop();

async function divide(db: Db, divisor: number | string) {
  const query = sql<{ quotient: number }>`select 12 / ${divisor}::int as quotient`;
  return (await query.execute(db)).rows[0].quotient;
}

test('each kind of parameter comes back as it was sent', async () => {
  const sent = {
    text: '阿胶\'"\\',
    flag: false,
    moment: new Date('2027-03-01T02:00:00.123Z'),
    day: '2027-03-01',
    big: 2 ** 40,
    texts: ['a,b', '"', null],
    nothing: null,
  };
  const { rows } = await sql`
    select ${sent.text}::text as text, ${sent.flag}::boolean as flag,
      ${sent.moment}::timestamptz as moment, ${sent.day}::date as day, ${sent.big}::bigint as big,
      ${sent.texts}::text[] as texts, ${sent.nothing}::int as nothing
  `.execute(shop.db);

  expect(rows).toEqual([sent]);
});

test('a statement that fails to parse, to bind or to run leaves the next one unharmed', async () => {
  await expect(sql`selec ${1}`.execute(shop.db)).rejects.toMatchObject({ code: '42601' });
  await expect(divide(shop.db, 'x')).rejects.toMatchObject({ code: '22P02' });
  await expect(divide(shop.db, 0)).rejects.toMatchObject({ code: '22012' });

  expect(await divide(shop.db, 4)).toBe(3);
});

test('a statement first met in a failed transaction works after it', async () => {
  const greet = (db: Db) => sql`select ${'你好'}::text as greeting`.execute(db);
  const failing = inTransaction(shop.db, (trx) => divide(trx, 0).catch(() => greet(trx)));

  await expect(failing).rejects.toMatchObject({ code: '25P02' });
  expect((await greet(shop.db)).rows).toEqual([{ greeting: '你好' }]);
});

test('statements do not pile up, and one that was forgotten still runs', async () => {
  await divide(shop.db, 6);
  const { rows } = await inTransaction(shop.db, async (trx) => {
    for (let n = 0; n <= MOST_STATEMENTS; n++) {
      await sql`select ${1}::int + ${sql.lit(n)}`.execute(trx);
    }
    return sql`select name from pg_prepared_statements`.execute(trx);
  });

  if (!shop.services.config.databaseUrl) expect(rows.length).toBeLessThanOrEqual(MOST_STATEMENTS);
  expect(await divide(shop.db, 6)).toBe(2);
});

import { sql } from 'kysely';
import { useTestShop } from '../../testing';

const shop = useTestShop();

const rowsOf = async (query) => (await query.execute(shop.context.db)).rows;

async function repeatOn(table, query) {
  await rowsOf(sql`create table ${sql.table(table)} as select 1 as id`);
  for (let count = 0; count < 3; count++) expect(await rowsOf(query)).toEqual([{ id: 1 }]);
}

test('a repeated statement outlives a column that a newer process adds', async () => {
  const query = sql`select * from growing where id = ${1}`;
  await repeatOn('growing', query);
  await rowsOf(sql`alter table growing add note text default ''`);

  expect(await rowsOf(query)).toEqual([{ id: 1, note: '' }]);
});

test('a repeated statement recovers from a column whose type changes', async () => {
  const query = sql`select id from widening where id = ${1}`;
  await repeatOn('widening', query);
  await rowsOf(sql`alter table widening alter id type bigint`);

  await rowsOf(query).catch((error) => expect(error.code).toBe('0A000'));
  expect(await rowsOf(query)).toEqual([{ id: 1 }]);
});

describe('a statement gives at every later run what it gave at the first', () => {
  const RUNS = 5;

  test('for every kind of value, and any name of a column', async () => {
    const at = new Date('2027-01-02T03:04:05.678Z');
    const oddName = 'a"b\'c\\ }); `${d}`';
    const query = sql`select
      ${'阿胶"\\,{}'}::text as text, ${null}::text as nothing, ${7}::bigint as big,
      ${at}::timestamptz as at, ${'2027-06-30'}::date as day, ${['a,b', '"']}::text[] as texts,
      ${'{"a":[1]}'}::text::jsonb as json, ${false}::boolean as ${sql.id(oddName)}`;

    for (let run = 0; run < RUNS; run++) {
      expect(await rowsOf(query)).toEqual([
        {
          text: '阿胶"\\,{}',
          nothing: null,
          big: 7,
          at,
          day: '2027-06-30',
          texts: ['a,b', '"'],
          json: { a: [1] },
          [oddName]: false,
        },
      ]);
    }
  });

  test('for the count of rows that it changed', async () => {
    await rowsOf(sql`create table counted (id integer)`);
    for (let run = 1; run <= RUNS; run++) {
      const insert = sql`insert into counted select generate_series(1, ${run}::integer)`;
      expect((await insert.execute(shop.db)).numAffectedRows).toBe(BigInt(run));
    }
  });

  test('after a run that failed', async () => {
    const divide = (by) => rowsOf(sql`select 6 / ${by}::integer as share`);
    for (let run = 0; run < RUNS; run++) {
      expect(await divide(2)).toEqual([{ share: 3 }]);
      if (run > 1) await expect(divide(0)).rejects.toMatchObject({ code: '22012' });
    }
  });
});

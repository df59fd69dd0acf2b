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

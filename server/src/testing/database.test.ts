import { sql } from 'kysely';
import type { Db } from '../infra';
import { openFresh } from './database';

declare const TEST_POSTGRES_URL: string;

async function withFresh<Result>(action: (db: Db) => Promise<Result>): Promise<Result> {
  const { place, database } = await openFresh();
  return action(database.db).finally(() => database.close().then(() => place.remove()));
}

async function addCategory(db: Db) {
  await sql`insert into article_categories (name) values ('通知')`.execute(db);
  return (await sql`select * from article_categories order by id`.execute(db)).rows;
}

test('a database has the migrations’ rows and ids, whatever the last test did', async () => {
  const first = await withFresh(addCategory);

  expect(first.length).toBeGreaterThan(1);
  expect(await withFresh(addCategory)).toEqual(first);
});

(TEST_POSTGRES_URL ? test.skip : test)('one embedded database serves test after test', async () => {
  const starts = new Set<unknown>();
  for (let turn = 0; turn < 3; turn++) {
    await withFresh(async (db) => {
      await addCategory(db);
      starts.add(JSON.stringify((await sql`select pg_postmaster_start_time()`.execute(db)).rows));
    });
  }

  expect(starts.size).toBe(1);
});

test('a database does not inherit a change to the schema', async () => {
  await withFresh((db) => sql`alter table article_categories rename name to title`.execute(db));

  expect(await withFresh(addCategory)).toContainEqual(expect.objectContaining({ name: '通知' }));
});

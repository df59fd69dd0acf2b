import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { openDatabase } from '../infra';
import { useTestShop } from '../testing';
import { prepareSchema } from './prepare-schema';

declare const TEST_POSTGRES_URL: string;

const shop = useTestShop();

test('a database that a newer version has migrated is refused', async () => {
  await sql`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(shop.db);
  await expect(prepareSchema(shop.db)).rejects.toThrow('请升级 yaohang');
});

(TEST_POSTGRES_URL ? describe : describe.skip)('on PostgreSQL', () => {
  /** Makes a database with these options, runs a statement in it, and then prepares it. */
  async function prepareNew(options: string, statement: string): Promise<void> {
    const name = `test_${randomUUID().replaceAll('-', '')}`;
    await sql.raw(`create database ${name} ${options}`).execute(shop.db);
    const databaseUrl = Object.assign(new URL(TEST_POSTGRES_URL), { pathname: name }).href;
    const database = await openDatabase({ databaseUrl, dataDir: '' });
    try {
      await sql.raw(statement).execute(database.db);
      await prepareSchema(database.db);
    } finally {
      await database.close();
      await sql.raw(`drop database ${name}`).execute(shop.db);
    }
  }

  test.each([
    ['编码是 LATIN1', `encoding 'LATIN1' locale 'C' template template0`, 'select 1'],
    ['同名表', '', 'create table users (id integer)'],
    ['无权', '', 'drop schema public'],
    ['只读', '', 'set default_transaction_read_only = on'],
  ])('an unfit database is explained: %s', async (cause, options, statement) => {
    await expect(prepareNew(options, statement)).rejects.toThrow(
      new RegExp(`^设置 DATABASE_URL 有误：.*${cause}`),
    );
  });
});

import fs from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import type { Db } from '../../infra';

/** Every row, sequence, constraint, index and trigger, read by other means than the backup's. */
export function contentsOf(db: Db): Promise<Record<string, unknown>> {
  return db.transaction().execute(async (trx) => {
    const texts = async (query: string) =>
      (await sql.raw<{ text: string }>(query).execute(trx)).rows.map(({ text }) => text).sort();
    await sql`set local timezone = 'Asia/Shanghai'`.execute(trx);

    const contents = {
      sequences: await texts(
        `select concat(sequencename, '=', last_value) as text from pg_sequences`,
      ),
      indexes: await texts(`select indexdef as text from pg_indexes where schemaname = 'public'`),
      constraints: await texts(`
        select conname || convalidated as text from pg_constraint
        where connamespace = 'public'::regnamespace and contype <> 'n'`),
      triggers: await texts(`
        select concat(tgrelid::regclass, tgname, tgenabled) as text from pg_trigger
        where not tgisinternal`),
    };
    const tables = await texts(`
      select quote_ident(tablename) as text from pg_tables
      where schemaname = 'public' and tablename not like 'kysely%'`);
    for (const table of tables) {
      contents[`rows of ${table}`] = await texts(`select whole::text as text from ${table} whole`);
    }
    return contents;
  });
}

/** Everything in a data folder's store, by key. */
export function filesIn(dataDir: string): Record<string, string> {
  const folder = path.join(dataDir, 'files');
  if (!fs.existsSync(folder)) return {};
  const keys = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    keys
      .filter((key) => fs.statSync(path.join(folder, key)).isFile())
      .map((key) => [key, fs.readFileSync(path.join(folder, key), 'base64')]),
  );
}

import { sql } from 'kysely';
import { inTransaction, type Db } from '../infra';

/** Any change to the schema adds, removes or rewrites a row of these. */
const CATALOGS = ['pg_class', 'pg_attribute', 'pg_constraint', 'pg_trigger', 'pg_proc'];

async function valuesOf<Value = string>(db: Db, query: string): Promise<Value[]> {
  const { rows } = await sql.raw<{ value: Value }>(query).execute(db);
  return rows.map(({ value }) => value);
}

async function fingerprintSchema(db: Db): Promise<string> {
  const sums = CATALOGS.map((name) => `select sum(xmin::text::bigint)::text as value from ${name}`);
  return String(await valuesOf(db, sums.join(' union all ')));
}

/** Those that have held a row since they were last vacuumed. */
const WRITTEN_TABLES = `
  select relname as value from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r' and pg_relation_size(oid) > 0
`;

const SEQUENCE_RESETS = `
  select format(
    'select setval(%L, %s, %L)', sequencename, coalesce(last_value, start_value), last_value is not null
  ) as value
  from pg_sequences where schemaname = 'public'
`;

const insertionOf = (table: string) => `
  select format(
    'insert into ${table} overriding system value
     select * from json_populate_recordset(null::${table}, %L)', json_agg(${table}.*)
  ) as value
  from ${table}
`;

/**
 * Resolves to a function that puts the rows and sequences back as they are now. It gives false, and
 * does nothing, if the schema has changed. It needs a superuser, which the embedded database's is.
 */
export async function rememberState(db: Db): Promise<() => Promise<boolean>> {
  let schema = await fingerprintSchema(db);
  const refill = await valuesOf(db, SEQUENCE_RESETS);
  for (const table of await valuesOf(db, WRITTEN_TABLES)) {
    refill.push(...(await valuesOf(db, insertionOf(table))));
  }

  const runWithoutTriggers = (statements: string[]) =>
    inTransaction(db, (trx) =>
      sql
        .raw(['set local session_replication_role = replica', ...statements].join(';'))
        .execute(trx),
    );

  return async () => {
    if ((await fingerprintSchema(db)) !== schema) return false;

    // `truncate` would take as long as a new start.
    const tables = await valuesOf(db, WRITTEN_TABLES);
    await runWithoutTriggers(tables.map((table) => `delete from ${table}`));
    await sql.raw(`vacuum ${tables.join()}`).execute(db);
    // The planner would go on taking a vacuumed table for empty, however full it grew.
    const forgetSizes = tables.map(
      (table) => `select pg_clear_relation_stats('public', '${table}')`,
    );
    await runWithoutTriggers([...forgetSizes, 'delete from pg_statistic', ...refill]);
    // Forgetting a table's size rewrites its row of pg_class.
    schema = await fingerprintSchema(db);
    return true;
  };
}

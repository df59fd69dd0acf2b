import { DEFAULT_MIGRATION_LOCK_TABLE, DEFAULT_MIGRATION_TABLE, sql } from 'kysely';
import { anyOf, type Db } from '../infra';

export interface Column {
  name: string;
  /** As SQL writes it, such as `timestamp with time zone` or `text[]`. */
  type: string;
}

export interface Table {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: Column[];
}

/** What lives in the shop's schema, apart from what an extension has put there. */
export const OWN_RELATIONS = sql`(
  select oid, relname, relkind from pg_class
  where relnamespace = (select oid from pg_namespace where nspname = current_schema())
    and not exists (
      select from pg_depend
      where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e'
    )
)`;

const KINDS = { table: 'r', sequence: 'S' };

export async function namesOf(db: Db, kind: keyof typeof KINDS): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from ${OWN_RELATIONS} own
    where relkind = ${sql.lit(KINDS[kind])} order by relname
  `.execute(db);
  return rows.map(({ name }) => name);
}

/** The tables of the shop's data. The migrator fills its own two. */
export async function readTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from ${OWN_RELATIONS} own join pg_attribute on attrelid = own.oid
    where relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
      and not relname::text = ${anyOf([DEFAULT_MIGRATION_TABLE, DEFAULT_MIGRATION_LOCK_TABLE])}
    group by relname order by relname
  `.execute(db);
  return rows;
}

export async function readMigrations(db: Db): Promise<string[]> {
  if (!(await namesOf(db, 'table')).includes(DEFAULT_MIGRATION_TABLE)) return [];
  const { rows } = await sql<{ name: string }>`
    select name from ${sql.id(DEFAULT_MIGRATION_TABLE)}
  `.execute(db);
  return rows.map(({ name }) => name).sort();
}

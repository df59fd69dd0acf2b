import { sql } from 'kysely';
import type { Db } from '../infra';
import type { Table } from './catalogue';
import { batchesOf } from './session';

const ROWS_PER_PIECE = 1000;

/**
 * Each row as a line of JSON: an array of its columns' texts, or nulls. No value is parsed in
 * JavaScript, which would round microseconds and large numbers.
 */
export async function* dumpRows(session: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const texts = columns.map((column) => sql`${sql.id(column.name)}::text`);
  const query = sql<{ line: string }>`
    select to_json(array[${sql.join(texts)}])::text as line from only ${sql.id(name)}
  `;
  for await (const rows of batchesOf(session, query, ROWS_PER_PIECE)) {
    yield rows.map(({ line }) => line);
  }
}

/** Inserts lines whose values are in the order of `order`. A value with no column is left out. */
export async function loadRows(
  session: Db,
  table: Table,
  order: string[],
  lines: string[],
): Promise<void> {
  const columns = table.columns.filter(({ name }) => order.includes(name));
  const values = columns.map(
    ({ name, type }) => sql`(line ->> ${sql.lit(order.indexOf(name))})::${sql.raw(type)}`,
  );
  await sql`
    insert into ${sql.id(table.name)} (${sql.join(columns.map(({ name }) => sql.id(name)))})
    overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${`[${lines.join()}]`}::text::jsonb) line
  `.execute(session);
}

import { sql, type Insertable, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { errorCode } from '../operator-error';
import type { Operand } from './compile-once';
import type { Db, Tables } from './types';

/** `column = any(values)`: one parameter however long the list, and right for an empty one. */
export function anyOf<Value extends number | string>(values: readonly Value[]): RawBuilder<Value> {
  return sql<Value>`any(${values})`;
}

/** The same, but hidden from the planner, so that one prepared plan serves lists of every length. */
export function anyOfUnseen<Value extends number | string>(
  values: Operand<Value[]>,
  type: 'integer' | 'text',
): RawBuilder<Value> {
  return sql<Value>`any((select ${values}::${sql.raw(type)}[])::${sql.raw(type)}[])`;
}

/** Rows as a table expression with the columns of `table`, sent as one parameter. */
export function rowsLike(table: keyof Tables, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::json)`;
}

/** Inserts any number of rows, which have the same keys, in one statement. */
export async function insertMany<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = sql.join(Object.keys(rows[0]).map((column) => sql.ref(column)));
  await sql`
    insert into ${sql.table(table)} (${columns}) select ${columns} from ${rowsLike(table, rows)}
  `.execute(db);
}

/** Whether a column holds the text, with `%` and `_` as plain characters, in any case. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql<boolean>`strpos(lower(${sql.ref(column)}::text), lower(${text})) > 0`;
}

export interface Paging {
  page: number;
  page_size: number;
}

export async function countRows<From, Table extends keyof From, Row>(
  query: SelectQueryBuilder<From, Table, Row>,
): Promise<number> {
  const counting = query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'));
  const { total } = (await counting.executeTakeFirstOrThrow()) as { total: number };
  return total;
}

/** One page of an ordered query, and the number of rows on all its pages. */
export async function fetchPage<From, Table extends keyof From, Row>(
  query: SelectQueryBuilder<From, Table, Row>,
  { page, page_size }: Paging,
): Promise<{ total: number; list: Row[] }> {
  const offset = (page - 1) * page_size;
  const list = (await query.limit(page_size).offset(offset).execute()) as Row[];
  const isLastPage = list.length < page_size && (list.length > 0 || page === 1);
  if (isLastPage) return { total: offset + list.length, list };
  return { total: await countRows(query), list };
}

/** Until a vacuum, every search reads through the entries that a bulk write left waiting. */
export async function tidySearchIndex(db: Db): Promise<void> {
  await sql`select gin_clean_pending_list('goods_search_terms_idx')`.execute(db);
}

/** The embedded database has no autovacuum, so it plans blind until this follows a bulk write. */
export async function refreshStatistics(db: Db): Promise<void> {
  await sql`analyze`.execute(db);
  await tidySearchIndex(db);
}

export const isUniqueViolation = (error: unknown): boolean => errorCode(error) === '23505';

import { sql } from 'kysely';
import type { Db } from '../../infra';

export interface GoodsTexts {
  id: number;
  status: string;
  units: number;
  search_names: string;
  search_makers: string;
  search_details: string;
  search_codes: string;
}

/** PostgreSQL's record of which transactions had committed at some moment. */
export type Snapshot = string;

/** As many as can be taken in without keeping requests waiting. */
export const ROWS_AT_ONCE = 2000;

const TEXTS = sql`
  select id, status, units, search_names, search_makers, search_details, search_codes
  from goods join goods_sales on goods_id = id`;

export async function currentSnapshot(db: Db): Promise<Snapshot> {
  const query = db.selectNoFrom(sql<Snapshot>`pg_current_snapshot()::text`.as('snapshot'));
  return (await query.executeTakeFirstOrThrow()).snapshot;
}

export async function goodsAfter(db: Db, id: number): Promise<GoodsTexts[]> {
  const query = sql<GoodsTexts>`${TEXTS} where id > ${id} order by id limit ${ROWS_AT_ONCE}`;
  return (await query.execute(db)).rows;
}

/**
 * The goods changed by transactions that `since` does not see. A time or a counter would miss one
 * that began early and committed late. Undefined if they are too many, or if the database has been
 * put back to an earlier moment.
 */
export async function changesSince(
  db: Db,
  since: Snapshot,
): Promise<{ snapshot: Snapshot; goods: GoodsTexts[] } | undefined> {
  const then = sql`(select ${since}::text::pg_snapshot)`;
  const isUnseen = sql`
    changed_in >= pg_snapshot_xmin(${then}) and changed_in < pg_snapshot_xmax(pg_current_snapshot())
    and not pg_visible_in_snapshot(changed_in, ${then})`;

  const changes = await db
    .selectNoFrom([
      sql<Snapshot>`pg_current_snapshot()::text`.as('snapshot'),
      sql<boolean>`pg_snapshot_xmax(pg_current_snapshot()) < pg_snapshot_xmax(${then})`.as(
        'is_rewound',
      ),
      sql<GoodsTexts[]>`to_json(array(
        select changed from (${TEXTS} where id = any(array(
          select id from goods where ${isUnseen}
          union select goods_id from goods_sales where ${isUnseen}
          limit ${sql.lit(ROWS_AT_ONCE)}
        ))) as changed
      ))`.as('goods'),
    ])
    .executeTakeFirstOrThrow();
  return changes.is_rewound || changes.goods.length === ROWS_AT_ONCE ? undefined : changes;
}

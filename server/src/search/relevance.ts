import { sql } from 'kysely';
import type { GoodsQuery, Viewpoint } from '../catalog';
import type { Paging } from '../infra';
import { isInStock } from '../stock';
import { rankOf, type Search } from './matching';

export interface Found {
  /** Of the whole list. */
  total: number;
  list: { id: number }[];
}

interface Hit {
  id: number;
  rank: number;
  total: number;
  is_in_stock: boolean;
}

/** Enough unless half of the best hits are sold out. */
export const FIRST_LOOK_TIMES = 2;

/**
 * A page of hits by rank, stock, then sales. Stock takes a look-up for each hit, so it is asked
 * only of the best by rank and sales: once enough of those are in stock, no other can lead.
 */
export async function mostRelevant(
  { db, sellableAfter }: Viewpoint,
  query: GoodsQuery,
  search: Search,
  { page, page_size }: Paging,
): Promise<Found> {
  const count = page * page_size;
  const hits = query
    .select([rankOf(search).as('rank'), 'popularity', sql<number>`count(*) over ()`.as('total')])
    .orderBy(sql`rank, popularity desc, goods.id`);

  function inOrder(candidates: typeof hits): Promise<Hit[]> {
    return db
      .selectFrom(candidates.as('goods'))
      .select(['id', 'rank', 'total', isInStock(sellableAfter).as('is_in_stock')])
      .orderBy(sql`rank, is_in_stock desc, popularity desc, id`)
      .limit(count * FIRST_LOOK_TIMES)
      .execute();
  }

  const best = await inOrder(hits.limit(count * FIRST_LOOK_TIMES));
  const total = best[0]?.total ?? 0;
  const isEnough = best.length === total || best.filter((hit) => hit.is_in_stock).length >= count;
  const list = isEnough ? best : await inOrder(hits.clearOrderBy());
  return { total, list: list.slice(count - page_size, count) };
}

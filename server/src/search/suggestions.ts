import type { OutputOf } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { bestSellersFirst, listedGoods, type Condition } from '../catalog';
import type { Db } from '../infra';
import { matches, rankOf, type Search } from './matching';

const MOST_SUGGESTIONS = 10;
const BEST_SELLERS = 50;

/** Spares adding up every name in the catalogue. */
function isLikeBestSeller(db: Db, { byMaker }: Search): Condition {
  const column = byMaker ? 'manufacturer' : 'generic_name';
  const best = bestSellersFirst(listedGoods(db)).clearSelect().select(column).limit(BEST_SELLERS);
  return sql`${sql.ref(column)} = any(array(${best}))`;
}

/** The names, or makers, that a search would find; the best-selling ones for an empty search. */
export function suggest(db: Db, search: Search): Promise<OutputOf<'GET /api/goods/search'>> {
  const column = search.byMaker ? 'manufacturer' : 'name';
  let query = listedGoods(db)
    .clearSelect()
    .select([sql.ref<string>(column).as('name'), sql<number>`count(*)`.as('count')])
    .where(column, '<>', '')
    .groupBy(`goods.${column}`);
  query =
    search.words.length > 0
      ? query.where(matches(search)).orderBy(sql`min(${rankOf(search)})`)
      : query.where(isLikeBestSeller(db, search));

  return query
    .orderBy(sql`sum(popularity)`, 'desc')
    .orderBy(sql`min(goods.id)`)
    .limit(MOST_SUGGESTIONS)
    .execute();
}

import type { Goods, GoodsSort } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { contractPriceAt, isWithheldFrom, pageOfBestSellers, seesPrices } from '../catalog';
import { showGoods, specialPriceFor, viewerOf, welfarePriceAt } from '../catalog';
import type { GoodsQuery, Viewpoint } from '../catalog';
import { fetchPage, type Paging } from '../infra';
import { isInStock } from '../stock';
import type { Search } from './matching';
import { mostRelevant, type Found } from './relevance';

type SortedPaging = Paging & { sort: GoodsSort };

function byPrice(query: GoodsQuery, sort: GoodsSort, viewpoint: Viewpoint): GoodsQuery {
  const { companyId, now, today } = viewerOf(viewpoint);
  const price = sql`case when not ${isWithheldFrom(companyId)}
    then least(
      ${contractPriceAt(companyId, today)}, ${specialPriceFor(viewpoint)},
      ${welfarePriceAt(now)}, goods.price
    ) end`;
  return query
    .orderBy(price, (by) => (sort === 'price_asc' ? by.asc() : by.desc()).nullsLast())
    .orderBy('goods.id');
}

/** Every order ends in the id, so that pages never overlap. */
export async function fetchSorted(
  viewpoint: Viewpoint,
  query: GoodsQuery,
  { sort, ...paging }: SortedPaging,
  search?: Search,
): Promise<Found> {
  if (sort === 'newest') return fetchPage(query.orderBy('goods.id', 'desc'), paging);
  // An order by price would tell prices to those who may not see them.
  if (sort.startsWith('price') && seesPrices(viewpoint.buyer)) {
    return fetchPage(byPrice(query, sort, viewpoint), paging);
  }

  if (sort === 'sales') return pageOfBestSellers(query, [], paging);
  if (search?.words.length) return mostRelevant(viewpoint, query, search, paging);
  return pageOfBestSellers(query, [isInStock(viewpoint.sellableAfter)], paging);
}

export async function showSorted(
  viewpoint: Viewpoint,
  query: GoodsQuery,
  paging: SortedPaging,
): Promise<{ total: number; list: Goods[] }> {
  const { total, list } = await fetchSorted(viewpoint, query, paging);
  return { total, list: await showGoods(viewpoint, list) };
}

import type { Goods, GoodsSort } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { bestSellersByTier, contractPriceAt, isWithheldFrom, seesPrices } from '../catalog';
import { showGoods, specialPriceFor, viewerOf, welfarePriceAt } from '../catalog';
import type { Condition, GoodsQuery, Viewpoint } from '../catalog';
import { countRows, fetchPage, type Paging } from '../infra';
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

async function bestSelling(query: GoodsQuery, first: Condition[], count: number): Promise<Found> {
  const list = await bestSellersByTier(query, first, count);
  return { total: list.length < count ? list.length : await countRows(query), list };
}

/** Every order ends in the id, so that pages never overlap. */
async function fetchSorted(
  viewpoint: Viewpoint,
  query: GoodsQuery,
  { sort, ...paging }: SortedPaging,
  search: Search | undefined,
): Promise<Found> {
  if (sort === 'newest') return fetchPage(query.orderBy('goods.id', 'desc'), paging);
  // An order by price would tell prices to those who may not see them.
  if (sort.startsWith('price') && seesPrices(viewpoint.buyer)) {
    return fetchPage(byPrice(query, sort, viewpoint), paging);
  }

  const end = paging.page * paging.page_size;
  const inStockFirst = sort === 'sales' ? [] : [isInStock(viewpoint.sellableAfter)];
  const { total, list } =
    sort !== 'sales' && search && search.words.length > 0
      ? await mostRelevant(viewpoint, query, search, end)
      : await bestSelling(query, inStockFirst, end);
  return { total, list: list.slice(end - paging.page_size) };
}

export async function showSorted(
  viewpoint: Viewpoint,
  query: GoodsQuery,
  paging: SortedPaging,
  search?: Search,
): Promise<{ total: number; list: Goods[] }> {
  const { total, list } = await fetchSorted(viewpoint, query, paging, search);
  return { total, list: await showGoods(viewpoint, list) };
}

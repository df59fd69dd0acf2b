import { sql } from 'kysely';
import { countRows, type Paging } from '../infra';
import { bestSellersFirst, type Condition, type GoodsQuery } from './shelves';

/**
 * The first `count` goods in the order of `preferences`, then of sales. Sorting by a condition would
 * test it on every product, so each tier is asked in turn until there are enough.
 */
export async function bestSellersByTier(
  query: GoodsQuery,
  [preferred, ...lesser]: Condition[],
  count: number,
): Promise<{ id: number }[]> {
  if (!preferred) return bestSellersFirst(query).limit(count).execute();

  const first = await bestSellersByTier(query.where(preferred), lesser, count);
  if (first.length === count) return first;
  const others = query.where(sql<boolean>`not (${preferred})`);
  return [...first, ...(await bestSellersByTier(others, lesser, count - first.length))];
}

/** A page in that order. */
export async function pageOfBestSellers(
  query: GoodsQuery,
  preferences: Condition[],
  { page, page_size }: Paging,
): Promise<{ total: number; list: { id: number }[] }> {
  const end = page * page_size;
  const first = await bestSellersByTier(query, preferences, end);
  const total = first.length < end ? first.length : await countRows(query);
  return { total, list: first.slice(end - page_size) };
}

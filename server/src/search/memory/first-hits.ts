import { sql } from 'kysely';
import type { Viewpoint } from '../../catalog';
import { compileOnce, type Day, type Paging, type Slots } from '../../infra';
import { isInStock } from '../../stock';
import type { Search } from '../matching';
import { FIRST_LOOK_TIMES, type Found } from '../relevance';
import { currentWordIndex } from './mirror';

/** Later pages are rare, and are left to the database. */
const MOST_HITS = 200;

const fetchInStock = compileOnce((db, slots: Slots<{ ids: number[]; sellableAfter: Day }>) =>
  db
    .selectFrom(
      sql<{ id: number }>`(select unnest((select ${slots.ids}::integer[])) as id)`.as('goods'),
    )
    .select('id')
    .where(isInStock(slots.sellableAfter)),
);

/**
 * The page that `mostRelevant` would give for the whole catalogue, or undefined where only it can.
 * The database reads a page of its own for nearly every hit, and a common word has thousands.
 */
export async function firstHitsInMemory(
  { db, sellableAfter }: Viewpoint,
  { words: [word, ...otherWords], byMaker }: Search,
  { page, page_size }: Paging,
): Promise<Found | undefined> {
  const count = page * page_size;
  if (!word || otherWords.length > 0 || byMaker || count > MOST_HITS) return undefined;
  const found = (await currentWordIndex(db))?.find(word, count * FIRST_LOOK_TIMES);
  if (!found) return undefined;

  const { total, best } = found;
  const rows = await fetchInStock(db, { ids: best.map((hit) => hit.id), sellableAfter });
  if (best.length < total && rows.length < count) return undefined;

  const inStock = new Set(rows.map((row) => row.id));
  const isSoldOut = ({ id }: { id: number }): number => Number(!inStock.has(id));
  best.sort((one, other) => one.rank - other.rank || isSoldOut(one) - isSoldOut(other));
  return { total, list: best.slice(count - page_size, count) };
}

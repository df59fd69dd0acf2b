import { sql } from 'kysely';
import type { Viewpoint } from '../../catalog';
import { compileOnce, gathered, groupBy, mustGet } from '../../infra';
import type { Day, Paging, Slots, Some } from '../../infra';
import { isInStock } from '../../stock';
import type { Search } from '../matching';
import { FIRST_LOOK_TIMES, type Found } from '../relevance';
import { currentWordIndex } from './mirror';

/** Later pages are rare, and are left to the database. */
const MOST_HITS = 200;

interface Shelf {
  ids: number[];
  sellableAfter: Day;
}

const fetchInStock = compileOnce((db, slots: Slots<Shelf>) =>
  db
    .selectFrom(
      sql<{ id: number }>`(select unnest((select ${slots.ids}::integer[])) as id)`.as('goods'),
    )
    .select(sql<number[] | null>`json_agg(id)`.as('ids'))
    .where(isInStock(slots.sellableAfter)),
);

/** The goods in stock among all that were asked about, by the day that they must outlast. */
const inStockAmong = gathered(async (db, shelves: Some<Shelf>) => {
  const byDay = new Map<Day, Set<number>>();
  for (const [sellableAfter, asked] of groupBy(shelves, (shelf) => shelf.sellableAfter)) {
    const [row] = await fetchInStock(db, { ids: asked.flatMap(({ ids }) => ids), sellableAfter });
    byDay.set(sellableAfter, new Set(row?.ids));
  }
  return byDay;
});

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
  const byDay = await inStockAmong(db, { ids: best.map((hit) => hit.id), sellableAfter });
  const inStock = mustGet(byDay, sellableAfter);
  const isSoldOut = ({ id }: { id: number }): number => Number(!inStock.has(id));
  if (best.length < total && best.filter((hit) => !isSoldOut(hit)).length < count) return undefined;

  best.sort((one, other) => one.rank - other.rank || isSoldOut(one) - isSoldOut(other));
  return { total, list: best.slice(count - page_size, count) };
}

import { sql, type Compilable, type SelectQueryBuilder } from 'kysely';
import { compileOnce, gathered, groupBy, type Db, type Slots, type Some } from '../infra';
import type { Tables } from '../infra';
import { selectOffers, viewerOf, type OfferRow, type Viewer } from './offer-query';
import type { Viewpoint } from './viewpoint';

type Asking = Viewer & { ids: number[] };
type Moment = Omit<Viewer, 'companyId'>;

/** One entry in each list for every product of every asking. */
type Pairs = Record<'ids' | 'companyIds' | 'places', number[]>;

interface Placed {
  place: number;
}

type OffersQuery = SelectQueryBuilder<Tables, 'goods', OfferRow & Placed>;

/** Those who ask within one second of the clock are answered as at the first one's moment. */
const momentOf = ({ now, sellableAfter }: Asking): string =>
  `${Math.floor(now.getTime() / 1000)} ${sellableAfter}`;

function selectAsked(db: Db, slots: Slots<Moment & Pairs>): OffersQuery {
  const { now, today, sellableAfter } = slots;
  // The subqueries hide how many there are, so that one plan serves every number.
  const lists = [slots.ids, slots.companyIds, slots.places].map(
    (list) => sql`(select ${list}::integer[])`,
  );
  const asked = sql<Placed & { wanted: number }>`(
    select wanted, asker, place from unnest(${sql.join(lists)}) as pairs (wanted, asker, place)
  )`;
  return selectOffers(db, { companyId: sql.ref('asker'), now, today, sellableAfter })
    .innerJoin(asked.as('asked'), 'wanted', 'goods.id')
    .select('place');
}

function pairsOf(askings: Asking[]): Pairs {
  const pairs: Pairs = { ids: [], companyIds: [], places: [] };
  for (const [place, { ids, companyId }] of askings.entries()) {
    for (const id of ids) {
      pairs.ids.push(id);
      pairs.companyIds.push(companyId);
      pairs.places.push(place);
    }
  }
  return pairs;
}

/**
 * Makes a reader of offers, with whatever `extend` adds to their query. Starting that query costs as
 * much as ten of its rows, so requests that ask at once share it. Each gets rows of its own.
 */
export function offerReader<Row extends Placed>(
  extend: (offers: OffersQuery, moment: Slots<Moment>) => Compilable<Row>,
): (viewpoint: Viewpoint, ids: number[]) => Promise<Row[]> {
  const fetchRows = compileOnce((db, slots: Slots<Moment & Pairs>) =>
    extend(selectAsked(db, slots), slots),
  );

  const readTogether = gathered(async (db, everyone: Some<Asking>) => {
    const answers = new Map<Asking | undefined, Row[]>();
    for (const askings of groupBy(everyone, momentOf).values()) {
      const [{ now, today, sellableAfter }] = askings;
      const rows = await fetchRows(db, { now, today, sellableAfter, ...pairsOf(askings) });
      for (const [place, own] of groupBy(rows, (row) => row.place))
        answers.set(askings[place], own);
    }
    return answers;
  });

  return async (viewpoint, ids) => {
    const asking = { ids, ...viewerOf(viewpoint) };
    return (await readTogether(viewpoint.db, asking)).get(asking) ?? [];
  };
}

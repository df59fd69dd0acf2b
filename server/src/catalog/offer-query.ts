import type { Fen } from '@yaohang/shared/contract';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { businessDay } from '../infra';
import type { Day, Db, Operand, Slots, Tables } from '../infra';
import { isSellable } from '../stock';
import { cashbackAt, welfareIdAt } from './campaigns';
import { specialIdAt } from './deal-queries';
import type { Offer, RunningActivity } from './offers';
import { RECORD_FIELDS } from './records';
import { isRestricted, type Restrictions } from './restrictions';
import { isRunning } from './running';
import type { Viewpoint } from './viewpoint';

/** A viewpoint as the values of a query. */
export interface Viewer {
  companyId: number;
  now: Date;
  today: Day;
  sellableAfter: Day;
}

/** An offer but for what `completeOffers` adds or unpacks. */
export interface OfferRow extends Omit<Offer, 'deal' | 'ladder' | 'activity' | keyof Restrictions> {
  tiers: [id: number, number: number, price: Fen][] | null;
  activity_json: string | null;
  special_id: number | null;
  is_restricted: boolean;
}

/** Not null, for which the database would plan a visitor's every query anew. */
const NO_COMPANY = 0;

export function viewerOf({ buyer, now, sellableAfter }: Viewpoint): Viewer {
  return { companyId: buyer?.companyId ?? NO_COMPANY, now, today: businessDay(now), sellableAfter };
}

const OFFER_FIELDS = RECORD_FIELDS.filter((field) => field !== 'leaflet');

const tiers = sql<OfferRow['tiers']>`nullif(array(
  select array[id, number, price] from ladder_prices
  where goods_id = goods.id and ladder_prices.price < goods.price
  order by number
), '{}')`;

/** Over `goods`. */
export const contractPriceAt = (
  companyId: Operand<number>,
  today: Operand<Day>,
): RawBuilder<Fen | null> => sql`(
  select price from contract_prices
  where goods_id = goods.id and company_id = ${companyId}
    and price < goods.price and (ends_on is null or ends_on >= ${today})
)`;

const activityAt = (now: Operand<Date>): RawBuilder<string | null> => sql`(
  select row_to_json(running)::text from (
    select id, name, kind, tiers, cap, ends_at
    from activity_goods join activities on activities.id = activity_id
    where goods_id = goods.id and ${isRunning(now)}
    order by activity_id limit 1
  ) as running
)`;

export const parseActivity = (json: string): RunningActivity & { ends_at: string } =>
  JSON.parse(json) as ReturnType<typeof parseActivity>;

const stockAfter = (day: Operand<Day>): RawBuilder<Pick<Offer, 'stock' | 'expires_on'>> => sql`(
  select coalesce(sum(on_hand - reserved), 0) as stock, min(expires_on) as expires_on
  from batches where goods_id = goods.id and ${isSellable(day)}
)`;

export function selectOffers(
  db: Db,
  { companyId, now, today, sellableAfter }: Slots<Viewer>,
): SelectQueryBuilder<Tables, 'goods', OfferRow> {
  const isFavourite = sql<boolean>`exists (
    select from favourites where goods_id = goods.id and company_id = ${companyId}
  )`;
  return db
    .selectFrom('goods')
    .crossJoinLateral(stockAfter(sellableAfter).as('sellable'))
    .select(['id', ...OFFER_FIELDS, 'popularity as sales', 'stock', 'expires_on'])
    .select([
      tiers.as('tiers'),
      contractPriceAt(companyId, today).as('contract_price'),
      activityAt(now).as('activity_json'),
      specialIdAt(now).as('special_id'),
      isRestricted.as('is_restricted'),
      cashbackAt(now).as('cashback'),
      welfareIdAt(now).as('welfare_id'),
      isFavourite.as('is_favourite'),
    ]);
}

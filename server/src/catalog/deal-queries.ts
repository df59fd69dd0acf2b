import type { DealKind, DealState, Fen } from '@yaohang/shared/contract';
import { sql, type RawBuilder } from 'kysely';
import { anyOf, businessDay, indexBy, type Day, type Operand, type VisitorContext } from '../infra';
import { isSellableByDeal } from '../stock';
import { isRunning } from './running';
import type { CompanyRef } from './viewpoint';

/** A deal as it stands for the viewer. */
export interface OfferedDeal {
  id: number;
  kind: DealKind;
  phase: Exclude<DealState, 'sold_out'>;
  price: Fen;
  starts_at: string;
  ends_at: string;
  quota: number | null;
  taken: number;
  cap: number | null;
  /** The viewer's units that count toward the cap. */
  bought: number;
  target: number | null;
  /** `free` is 0 for a batch that may not be sold. */
  batch: { id: number; number: string; expires_on: Day; free: number } | null;
}

/** Over `deals`. Cancelling gives units back, and returning does not. */
const dealUnitsOf = (company: CompanyRef): RawBuilder<number> => sql`
  case when deals.cap is null then 0 else (
    select coalesce(sum(number), 0)
    from order_lines join orders on orders.id = order_id
    where order_lines.deal_id = deals.id
      and orders.company_id = ${company} and orders.status <> 'cancelled'
  ) end`;

const hasLostBatch = (today: Operand<Day>): RawBuilder<boolean> => sql`exists (
  select from batches
  where batches.id = deals.batch_id and (status <> 'released' or expires_on < ${today})
)`;

/** Over `deals`. */
const offeredDeal = ({ buyer, now }: VisitorContext): RawBuilder<OfferedDeal> => sql`(
  select to_jsonb(offered) from (
    select deals.id, deals.kind, deals.price, starts_at, ends_at, quota, taken, deals.cap, target,
      ${dealUnitsOf(buyer?.companyId ?? null)} as bought,
      case
        when ${hasLostBatch(businessDay(now))} then 'ended'
        when ${isRunning(now)} then 'running'
        when is_enabled and starts_at > ${now} then 'upcoming'
        else 'ended'
      end as phase,
      (
        select jsonb_build_object(
          'id', id, 'number', number, 'expires_on', expires_on,
          'free', case when ${isSellableByDeal(businessDay(now))} then on_hand - reserved else 0 end
        )
        from batches where batches.id = deals.batch_id
      ) as batch
  ) as offered
)`;

export interface GoodsDeal {
  goods_id: number;
  deal: OfferedDeal;
}

/** The deals with these ids, running or not, by id. */
export async function loadDeals(
  context: VisitorContext,
  ids: number[],
): Promise<Map<number, GoodsDeal>> {
  if (ids.length === 0) return new Map();
  const rows = await context.db
    .selectFrom('deals')
    .select(['goods_id', offeredDeal(context).as('deal')])
    .where('id', '=', anyOf(ids))
    .execute();
  return indexBy(rows, (row) => row.deal.id);
}

const MOST_ON_PRODUCT_PAGE = 8;

/** Over `goods`: their fixed-price deals that are running or still to come. */
export const fixedDealIds = (now: Operand<Date>, today: Operand<Day>): RawBuilder<number[]> =>
  sql`array(
    select deals.id from deals
    where deals.goods_id = goods.id and kind <> 'daily'
      and is_enabled and ends_at > ${now} and not ${hasLostBatch(today)}
    order by starts_at, deals.id limit ${sql.lit(MOST_ON_PRODUCT_PAGE)}
  )`;

const isOpenSpecial = (now: Operand<Date>): RawBuilder<boolean> =>
  sql`(deals.kind = 'daily' and ${isRunning(now)} and (quota is null or taken < quota))`;

const bestSpecial = (now: Operand<Date>): RawBuilder<unknown> => sql`
  from deals
  where deals.goods_id = goods.id and deals.price < goods.price and ${isOpenSpecial(now)}
  order by deals.price, deals.id limit 1`;

/** Over `goods`: the lowest daily special that is running, has units left and is below the base price. */
export const specialIdAt = (now: Operand<Date>): RawBuilder<number | null> =>
  sql`case when goods.id in (select goods_id from deals where kind = 'daily' and ends_at > ${now})
    then (select deals.id ${bestSpecial(now)}) end`;

/** Over `goods`. The few ids are read once, so this is cheap over a whole catalogue. */
export const hasSpecial = (now: Date): RawBuilder<boolean> => sql`goods.id in (
  select goods_id from deals join goods as own on own.id = goods_id
  where ${isOpenSpecial(now)} and deals.price < own.price
)`;

/** Over `goods`: that special's price, unless the viewer has used up its cap. */
export const specialPriceFor = ({ buyer, now }: VisitorContext): RawBuilder<Fen | null> => sql`
  case when ${hasSpecial(now)} then (
    select case
      when deals.cap is null or ${dealUnitsOf(buyer?.companyId ?? null)} < deals.cap then deals.price
    end
    ${bestSpecial(now)}
  ) end`;

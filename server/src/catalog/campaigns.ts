import type { CashbackTier, Fen } from '@yaohang/shared/contract';
import { sql, type RawBuilder } from 'kysely';
import type { Operand } from '../infra';
import { WELFARE_PERCENT } from '../pricing';
import { isRunning } from './running';

export interface RunningCashback {
  id: number;
  name: string;
  tiers: CashbackTier[];
}

// All of these are over `goods`. A subquery that does not name it is run once for a whole list.

/** In any running campaign, unless one is named. */
export const inCashback = (
  now: Operand<Date>,
  id?: number,
): RawBuilder<boolean> => sql`goods.id in (
  select unnest(goods_ids) from cashback_campaigns
  where ${isRunning(now)} and id = coalesce(${id ?? null}, id)
)`;

export const cashbackAt = (now: Operand<Date>): RawBuilder<RunningCashback | null> => sql`
  case when ${inCashback(now)} then (
    select jsonb_build_object('id', id, 'name', name, 'tiers', tiers) from cashback_campaigns
    where ${isRunning(now)} and goods.id = any(goods_ids)
    order by id limit 1
  ) end`;

export const inWelfare = (now: Operand<Date>): RawBuilder<boolean> => sql`(
  exists (select from welfare_campaigns where ${isRunning(now)} and covers_all)
  or goods.id in (select unnest(goods_ids) from welfare_campaigns where ${isRunning(now)})
)`;

/** Staff cannot make two overlap, so one runs at most. */
export const welfareIdAt = (now: Operand<Date>): RawBuilder<number | null> => sql`
  case when ${inWelfare(now)} then (select min(id) from welfare_campaigns where ${isRunning(now)}) end`;

/** For sorting. Whole numbers divide downward. */
export const welfarePriceAt = (now: Date): RawBuilder<Fen | null> =>
  sql`case when ${inWelfare(now)} then goods.price::bigint * ${sql.lit(WELFARE_PERCENT)} / 100 end`;

import { sql, type RawBuilder } from 'kysely';
import { addDays, businessDay, type Day, type Operand } from '../infra';
import type { ShopSettings } from '../settings';

/** A batch must expire after this day to be sold in the ordinary way. */
export function sellableAfter(now: Date, { nearExpiryDays }: ShopSettings): Day {
  return addDays(businessDay(now), nearExpiryDays);
}

/** Over `batches`: released by quality, not near its expiry, and not all reserved. */
export function isSellable(day: Operand<Day>): RawBuilder<boolean> {
  return sql<boolean>`(
    batches.status = 'released'
    and batches.expires_on > ${day}
    and batches.on_hand > batches.reserved
  )`;
}

/** Over `batches`: as above, but to its last day, for the near-expiry deal that names it. */
export const isSellableByDeal = (today: Day): RawBuilder<boolean> => isSellable(addDays(today, -1));

/** Over `goods`: whether any unit can be sold. */
export function isInStock(day: Operand<Day>): RawBuilder<boolean> {
  return sql<boolean>`exists (
    select from batches where batches.goods_id = goods.id and ${isSellable(day)}
  )`;
}

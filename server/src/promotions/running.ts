import type { ActivityTier } from '@yaohang/shared/contract';
import { isRunning } from '../catalog';
import { compileOnce, type Context, type Slots } from '../infra';

export interface OrderDiscount {
  name: string;
  tiers: ActivityTier[];
}

const fetchRunning = compileOnce((db, { now }: Slots<{ now: Date }>) =>
  db.selectFrom('order_discounts').select(['name', 'tiers']).where(isRunning(now)).orderBy('id'),
);

/** Staff cannot make two overlap, so there is one at most. */
export async function runningDiscount({ db, now }: Context): Promise<OrderDiscount | undefined> {
  return (await fetchRunning(db, { now }))[0];
}

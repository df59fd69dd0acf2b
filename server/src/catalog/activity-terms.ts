import { describeActivity, toYuan, type ActivityTerms } from '@yaohang/shared/contract';
import { indexBy, mustGet } from '../infra';
import { seesPriceOf } from './control';
import { loadOffers, type RunningActivity } from './offers';
import { isRunning } from './running';
import type { Viewpoint } from './viewpoint';

/** What a buyer reads of an activity. */
export async function termsOfActivity(
  viewpoint: Viewpoint,
  activity: RunningActivity & { ends_at: Date | string },
): Promise<ActivityTerms> {
  const { id, name, kind, tiers, ends_at } = activity;
  const rewardIds = tiers.flatMap((tier) => tier.goods_id ?? []);
  const offers = indexBy(await loadOffers(viewpoint, rewardIds), (offer) => offer.id);
  const rewards = tiers.flatMap(({ amount, goods_id, number = 0, price }) => {
    if (goods_id === undefined) return [];
    const goods = mustGet(offers, goods_id);
    // Goods may have been held or marked since the activity was saved, and the cart withholds them.
    if (goods.status !== 'listed' || goods.is_ephedrine) return [];
    return {
      amount: toYuan(amount),
      goods_id,
      name: goods.name,
      ypgg: goods.specification,
      bzdw: goods.unit,
      number,
      price: price !== undefined && seesPriceOf(goods, viewpoint.buyer) ? toYuan(price) : null,
      is_in_stock: goods.stock > 0,
    };
  });

  const rule = describeActivity(activity);
  return { id, name, kind, rule, ends_at: new Date(ends_at).toISOString(), rewards };
}

/** Null unless the activity is running. */
export async function activityTerms(
  viewpoint: Viewpoint,
  id: number | undefined,
): Promise<ActivityTerms | null> {
  if (id === undefined) return null;
  const activity = await viewpoint.db
    .selectFrom('activities')
    .select(['id', 'name', 'kind', 'tiers', 'cap', 'ends_at'])
    .where('id', '=', id)
    .where(isRunning(viewpoint.now))
    .executeTakeFirst();
  return activity ? termsOfActivity(viewpoint, activity) : null;
}

import { toYuan } from '@yaohang/shared/contract';
import type { CashbackTier, CashbackZone, GoodsSort, WelfareZone } from '@yaohang/shared/contract';
import type { Goods, Yuan } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { isRunning, listedGoods, viewpointOf, type Condition } from '../catalog';
import type { Db, Paging, VisitorContext } from '../infra';
import { showSorted } from '../search';
import { creditedCashback, pendingCashback } from './sums';

export const presentTiers = (tiers: CashbackTier[]): Record<keyof CashbackTier, Yuan>[] =>
  tiers.map(({ amount, money }) => ({ amount: toYuan(amount), money: toYuan(money) }));

async function sumsOf(db: Db, companyId: number): Promise<CashbackZone['own']> {
  const own = sql`company_id = ${companyId} and cashback_id is not null`;
  const { pending, credited } = await db
    .selectNoFrom([pendingCashback(own).as('pending'), creditedCashback(own).as('credited')])
    .executeTakeFirstOrThrow();
  return { pending: toYuan(pending), credited: toYuan(credited) };
}

export async function cashbackZone({ db, now, buyer }: VisitorContext): Promise<CashbackZone> {
  const running = await db
    .selectFrom('cashback_campaigns')
    .select(['id', 'name', 'tiers', 'ends_at'])
    .where(isRunning(now))
    .orderBy('id')
    .execute();
  return {
    campaigns: running.map((campaign) => ({
      ...campaign,
      tiers: presentTiers(campaign.tiers),
      ends_at: campaign.ends_at.toISOString(),
    })),
    own: buyer ? await sumsOf(db, buyer.companyId) : null,
  };
}

export async function welfareZone({ db, now }: VisitorContext): Promise<WelfareZone> {
  const next = await db
    .selectFrom('welfare_campaigns')
    .select(['id', 'name', 'covers_all', 'starts_at', 'ends_at', isRunning(now).as('is_running')])
    .where('is_enabled', '=', true)
    .where('ends_at', '>', now)
    .orderBy('starts_at')
    .executeTakeFirst();
  if (!next) return { campaign: null };

  const { starts_at, ends_at } = next;
  return {
    campaign: { ...next, starts_at: starts_at.toISOString(), ends_at: ends_at.toISOString() },
  };
}

export async function showShelf(
  context: VisitorContext,
  isOnShelf: Condition,
  input: Paging & { sort: GoodsSort },
): Promise<{ total: number; list: Goods[] }> {
  const viewpoint = await viewpointOf(context);
  const goods = listedGoods(context.db).where(isOnShelf).where('goods.price', 'is not', null);
  return showSorted(viewpoint, goods, input);
}

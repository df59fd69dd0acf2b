import type { ActivityKind, PromotionKind } from '@yaohang/shared/contract';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../infra';
import { isInStock } from '../stock';
import { hasSpecial } from './deal-queries';
import { isRunning } from './running';
import type { Viewpoint } from './viewpoint';

export type Condition = RawBuilder<boolean>;
export type GoodsQuery = SelectQueryBuilder<Tables, 'goods', { id: number }>;

/** Where every query for buyers starts: held and delisted goods are in no list. */
export const listedGoods = (db: Db): GoodsQuery =>
  db.selectFrom('goods').select('goods.id').where('goods.status', '=', 'listed');

type StandingKind = Exclude<PromotionKind, ActivityKind | 'special'>;

/** The promotions that are part of the goods' own terms. */
export const PROMOTIONS: Record<StandingKind, { label: string; applies: Condition }> = {
  ladder: {
    label: '阶梯价',
    applies: sql`exists (
      select from ladder_prices where goods_id = goods.id and ladder_prices.price < goods.price
    )`,
  },
  free_shipping: { label: '单品包邮', applies: sql`goods.free_shipping_number is not null` },
};

/** Whether goods are in a running activity, of those that `which` picks. */
export const inActivity = (now: Date, which: Condition = sql`true`): Condition => sql`goods.id in (
  select goods_id from activity_goods join activities on activities.id = activity_id
  where ${isRunning(now)} and ${which}
)`;

export function hasPromotion(kind: PromotionKind, now: Date): Condition {
  if (kind === 'ladder' || kind === 'free_shipping') return PROMOTIONS[kind].applies;
  if (kind === 'special') return hasSpecial(now);
  return inActivity(now, sql`activities.kind = ${kind}`);
}

/** Asked of each product in turn, which suits a list that stops at its first few. */
export function isPromoted(now: Date): Condition {
  const isInActivity = sql`(
    select count(*) > 0 from activity_goods join activities on activities.id = activity_id
    where goods_id = goods.id and ${isRunning(now)}
  )`;
  const standing = Object.values(PROMOTIONS).map(({ applies }) => applies);
  return sql`(${sql.join([isInActivity, hasSpecial(now), ...standing], sql` or `)})`;
}

/** Goods that are worth showing unasked: they can be bought now. */
export function goodsOnSale({ db, sellableAfter }: Viewpoint): GoodsQuery {
  // As a subquery, stock is asked of the few best sellers, and not joined to the whole catalogue.
  const hasStock: Condition = sql`(select ${isInStock(sellableAfter)})`;
  return listedGoods(db)
    .where('goods.price', 'is not', null)
    .where('goods.scope', 'is not', null)
    .where(hasStock);
}

/** A broad list is read along the index of sales, and no further than its page. */
export function bestSellersFirst(query: GoodsQuery): GoodsQuery {
  return query
    .innerJoin('goods_sales', 'goods_sales.goods_id', 'goods.id')
    .orderBy('goods_sales.units', 'desc')
    .orderBy('goods_sales.goods_id');
}

/** The paid units of the goods whose ids an array column holds. */
export const unitsSoldOf = (column: string): RawBuilder<number> => sql`(
  select coalesce(sum(units), 0)::bigint from goods_sales where goods_id = any(${sql.ref(column)})
)`;

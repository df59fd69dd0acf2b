import type { CouponKind, Fen } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { loadCategories, type CategoryTree, type GoodsRecord } from '../catalog';
import { compileOnce, type Context, type Db, type Slots } from '../infra';

type Placement = Pick<GoodsRecord, 'category_id' | 'brand_id'> & { id: number };
type CouponScope = Record<'goods_ids' | 'category_ids' | 'brand_ids', number[]>;

export interface HeldCoupon {
  id: number;
  kind: CouponKind;
  name: string;
  amount: Fen;
  money: Fen;
  expires_at: Date;
  /** In words. */
  scope: string;
  /** Absent for one that covers all goods. */
  covers?: ((goods: Placement) => boolean) | undefined;
}

/** Over `coupon_templates`: what it covers, in words. */
export const scopeInWords = sql<string>`coalesce('限' || nullif(concat_ws('、',
  (select string_agg(name, '、' order by id) from categories where id = any(category_ids)),
  (select string_agg(name, '、' order by id) from brands where id = any(brand_ids)),
  '指定的 ' || nullif(cardinality(goods_ids), 0) || ' 种商品'
), ''), case
  when cardinality(category_ids || brand_ids) = 0 then '全场通用'
  else '限已撤销的分类或品牌'
end)`;

/** Undefined for a scope that takes in all goods. The tree is needed if it names categories. */
export function coverageOf(
  { goods_ids, category_ids, brand_ids }: CouponScope,
  tree: CategoryTree | undefined,
): HeldCoupon['covers'] {
  if (goods_ids.length + category_ids.length + brand_ids.length === 0) return undefined;
  const goods = new Set(goods_ids);
  const brands = new Set<number | null>(brand_ids);
  const categories = new Set<number | null>(category_ids.flatMap((id) => tree?.idsUnder(id) ?? []));
  return ({ id, brand_id, category_id }) =>
    goods.has(id) || brands.has(brand_id) || categories.has(category_id);
}

const fetchHeld = compileOnce((db, { companyId, now }: Slots<{ companyId: number; now: Date }>) =>
  db
    .selectFrom('coupons')
    .innerJoin('coupon_templates', 'coupon_templates.id', 'template_id')
    .select(['coupons.id', 'kind', 'name', 'amount', 'money', 'expires_at'])
    .select(['goods_ids', 'category_ids', 'brand_ids', scopeInWords.as('scope')])
    .where('company_id', '=', companyId)
    .where('order_id', 'is', null)
    .where('revoked_at', 'is', null)
    .where('expires_at', '>', now),
);

/** The coupons and vouchers that the company could spend now. */
export async function heldCoupons({ db, now }: Context, companyId: number): Promise<HeldCoupon[]> {
  const rows = await fetchHeld(db, { companyId, now });
  const needsTree = rows.some((row) => row.category_ids.length > 0);
  const tree = needsTree ? await loadCategories(db) : undefined;

  return rows.map(({ goods_ids, category_ids, brand_ids, ...coupon }) => ({
    ...coupon,
    covers: coverageOf({ goods_ids, category_ids, brand_ids }, tree),
  }));
}

/** Whether the company was ever given it, spent or not. */
export async function wasGranted(
  db: Db,
  companyId: number,
  { id, kind }: { id: number; kind: CouponKind },
): Promise<boolean> {
  const found = await db
    .selectFrom('coupons')
    .innerJoin('coupon_templates', 'coupon_templates.id', 'template_id')
    .select('coupons.id')
    .where('coupons.id', '=', id)
    .where('company_id', '=', companyId)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return found !== undefined;
}

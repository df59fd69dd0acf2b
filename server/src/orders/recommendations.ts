import { sql } from 'kysely';
import { bestSellersByTier, goodsOnSale, type Condition, type Viewpoint } from '../catalog';
import { anyOf, type Db } from '../infra';

const RECENT_ORDERS = 20;
const MOST_RECOMMENDED = 200;

const isFeatured: Condition = sql`(is_preferred or is_new)`;

async function recentCategories(db: Db, companyId: number): Promise<number[]> {
  const recent = db
    .selectFrom('orders')
    .select('id')
    .where('company_id', '=', companyId)
    .where('status', '<>', 'cancelled')
    .orderBy('id', 'desc')
    .limit(RECENT_ORDERS);
  const rows = await db
    .selectFrom('order_lines')
    .innerJoin('goods', 'goods.id', 'goods_id')
    .select('category_id')
    .distinct()
    .where('order_id', 'in', recent)
    .execute();
  return rows.flatMap((row) => row.category_id ?? []);
}

/**
 * Goods within the buyer's scope, led by the categories of their recent orders. Preferred and new
 * goods come next, which is all there is to go by for a visitor.
 */
export async function recommendedGoods(viewpoint: Viewpoint): Promise<{ id: number }[]> {
  const { db, buyer } = viewpoint;
  const onSale = goodsOnSale(viewpoint);
  if (!buyer?.isApproved) return bestSellersByTier(onSale, [isFeatured], MOST_RECOMMENDED);

  const categories = anyOf(await recentCategories(db, buyer.companyId));
  const isFamiliar: Condition = sql`(category_id is not null and category_id = ${categories})`;
  const inScope = onSale.where(sql<boolean>`scope = ${anyOf(buyer.scopes)}`);
  return bestSellersByTier(inScope, [isFamiliar, isFeatured], MOST_RECOMMENDED);
}

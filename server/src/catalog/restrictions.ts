import { sql, type RawBuilder } from 'kysely';
import { anyOf, type Context } from '../infra';
import { controlFor, type Control } from './control';
import { overdueReceipts } from './overdue-receipt';
import type { CompanyRef } from './viewpoint';

/** How a company's own past and place limit what it may buy of some goods. */
export interface Restrictions {
  /** The company's units that count toward the purchase cap. */
  bought: number;
  /** For ephedrine goods, the company's orders whose receipts are overdue. */
  overdue_receipts: string | null;
  control: Control | null;
}

const NONE: Restrictions = { bought: 0, overdue_receipts: null, control: null };

/** Over `goods`. */
export const isRestricted = sql<boolean>`(
  purchase_cap_days is not null or is_ephedrine
  or exists (select from programme_goods where goods_id = goods.id)
)`;

/** Add-ons count, and gifts do not. Cancelling gives units back, and returning does not. */
const boughtBy = (company: CompanyRef, now: Date): RawBuilder<number> => sql`
  case when purchase_cap_days is null then 0 else (
    select coalesce(sum(number), 0)
    from order_lines join orders on orders.id = order_id
    where goods_id = goods.id and kind <> 'gift'
      and company_id = ${company} and orders.status <> 'cancelled'
      and orders.created_at > ${now}::timestamptz - purchase_cap_days * interval '24 hours'
  ) end`;

export async function loadRestrictions(
  { db, now }: Context,
  companyIds: number[],
  goodsIds: number[],
): Promise<(goodsId: number, companyId: number) => Restrictions> {
  if (goodsIds.length === 0) return () => NONE;
  const company = sql.ref('viewer');
  const rows = await db
    .selectFrom(['goods', sql`unnest(${companyIds}::integer[])`.as('viewer')])
    .select(sql<string>`viewer || '/' || goods.id`.as('key'))
    .select(boughtBy(company, now).as('bought'))
    .select(overdueReceipts(company, now).as('overdue_receipts'))
    .select(controlFor(company).as('control'))
    .where('goods.id', '=', anyOf(goodsIds))
    .where(isRestricted)
    .execute();

  const byKey = new Map(rows.map(({ key, ...restrictions }) => [key, restrictions]));
  return (goodsId, companyId) => byKey.get(`${companyId}/${goodsId}`) ?? NONE;
}

import { sql } from 'kysely';
import { rowsLike, type Transaction } from '../infra';

/**
 * Counts paid units toward "best-selling". Negative units take a cancelled sale back. Goods that
 * staff are changing keep their old `popularity` until the next sale, since waiting could deadlock.
 */
export async function recordSales(
  trx: Transaction,
  sales: { goods_id: number; units: number }[],
): Promise<void> {
  await sql`
    with counted as (
      insert into goods_sales (goods_id, units)
      select goods_id, units from ${rowsLike('goods_sales', sales)} order by goods_id
      on conflict (goods_id) do update set units = goods_sales.units + excluded.units
      returning goods_id, units
    ), free as (
      select id, units from counted join goods on id = goods_id
      for no key update of goods skip locked
    )
    update goods set popularity = units from free where goods.id = free.id
  `.execute(trx);
}

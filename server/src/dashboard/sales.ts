import { toYuan, type Fen, type SalesReport } from '@yaohang/shared/contract';
import { sql, type RawBuilder } from 'kysely';
import { addDays, businessDay, indexBy, startOfDay, sum } from '../infra';
import type { Context, Day, Db } from '../infra';

const BEST_SELLERS = 10;

interface DaySum {
  day: Day;
  count: number;
  fen: Fen;
}

interface Figures {
  orders: number;
  sales: Fen;
  refunds: Fen;
}

const dayOf = (column: string): RawBuilder<Day> =>
  sql`(${sql.ref(column)} at time zone interval '+08:00')::date`;

async function salesByDay(db: Db, since: Date): Promise<Map<Day, DaySum>> {
  const { rows } = await sql<DaySum>`
    select ${dayOf('paid_at')} as day, count(*), sum(payable)::bigint as fen
    from orders where paid_at >= ${since} group by 1
  `.execute(db);
  return indexBy(rows, (row) => row.day);
}

/** A surplus, or the part paid of an order that lapsed, was never counted as a sale. */
async function refundsByDay(db: Db, since: Date): Promise<Map<Day, DaySum>> {
  const { rows } = await sql<DaySum>`
    select ${dayOf('refunds.created_at')} as day, count(*), sum(amount)::bigint as fen
    from refunds join orders on orders.id = order_id
    where refunds.created_at >= ${since} and cause <> 'surplus' and paid_at is not null
    group by 1
  `.execute(db);
  return indexBy(rows, (row) => row.day);
}

async function bestSellers(db: Db, since: Date): Promise<SalesReport['best_sellers']> {
  const gone = sql`(short_number + returned_number)`;
  const best = db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select('goods_id')
    .select(sql<number>`sum(number - ${gone})`.as('units'))
    .select(sql<Fen>`sum(paid - div(paid::numeric * ${gone}, number))::bigint`.as('fen'))
    .where('paid_at', '>=', since)
    .where('cancelled_at', 'is', null)
    .where(sql<boolean>`number > ${gone}`)
    .groupBy('goods_id')
    .orderBy('fen', 'desc')
    .orderBy('goods_id')
    .limit(BEST_SELLERS);
  const rows = await db
    .selectFrom(best.as('best'))
    .innerJoin('goods', 'goods.id', 'goods_id')
    .select(['id', 'name', 'specification', 'unit', 'units', 'fen'])
    .orderBy('fen', 'desc')
    .orderBy('id')
    .execute();
  return rows.map(({ fen, ...goods }) => ({ ...goods, sales: toYuan(fen) }));
}

const present = ({ orders, sales, refunds }: Figures): SalesReport['totals'] => ({
  orders,
  sales: toYuan(sales),
  refunds: toYuan(refunds),
  net: toYuan(sales - refunds),
});

export async function reportSales({ db, now }: Context, length: number): Promise<SalesReport> {
  const firstDay = addDays(businessDay(now), 1 - length);
  const since = startOfDay(firstDay);
  const sales = await salesByDay(db, since);
  const refunds = await refundsByDay(db, since);

  const days = Array.from({ length }, (_, index) => addDays(firstDay, index)).map((day) => ({
    day,
    orders: sales.get(day)?.count ?? 0,
    sales: sales.get(day)?.fen ?? 0,
    refunds: refunds.get(day)?.fen ?? 0,
  }));
  const total = (key: keyof Figures): number => sum(days.map((day) => day[key]));

  return {
    totals: present({ orders: total('orders'), sales: total('sales'), refunds: total('refunds') }),
    days: days.map((each) => ({ day: each.day, ...present(each) })),
    best_sellers: await bestSellers(db, since),
  };
}

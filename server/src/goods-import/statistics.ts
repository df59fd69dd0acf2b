import { sql } from 'kysely';
import { tidySearchIndex, type Db } from '../infra';

const STALE_GROWTH = 4;

/** The embedded database has no autovacuum, and PostgreSQL's may be a minute away. */
export async function refreshGoodsStatistics(db: Db): Promise<void> {
  await sql`analyze goods, goods_sales, batches, categories, brands`.execute(db);
  await tidySearchIndex(db);
}

/** For use between chunks: searches planned for an empty shop take seconds in a full one. */
export async function refreshOutgrownStatistics(db: Db): Promise<void> {
  const { rows } = await sql<{ is_outgrown: boolean }>`
    select pg_relation_size(oid) / current_setting('block_size')::integer
      > ${STALE_GROWTH}::integer * greatest(relpages, 1) as is_outgrown
    from pg_class where oid = 'goods'::regclass
  `.execute(db);
  if (rows[0]?.is_outgrown) await refreshGoodsStatistics(db);
}

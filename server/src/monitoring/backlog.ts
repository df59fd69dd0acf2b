import { ONLINE_METHODS } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import type { Context } from '../infra';

export interface Backlog {
  queue: string;
  size: number;
  /** Since when its oldest row has waited. */
  since: Date | null;
}

/** The rows that wait for timed work. Each queue has a partial index. */
export async function readBacklogs({ db, now }: Context): Promise<Backlog[]> {
  const { rows } = await sql<Backlog>`
    select 'refunds' as queue, count(*) as size, min(refunds.created_at) as since
    from refunds join payments on payments.id = payment_id
    where status = 'pending' and method = any(${ONLINE_METHODS}) and route <> 'transfer'
    union all
    select 'payment_attempts', count(*), min(expires_at)
    from payment_attempts where status = 'open' and expires_at < ${now}
    union all
    select 'unpaid_orders', count(*), min(pay_before)
    from orders where status = 'unpaid' and pay_before < ${now} and clock_stopped_at is null
    union all
    select 'imports', count(*), min(created_at)
    from import_jobs where status in ('checking', 'applying')
  `.execute(db);
  return rows;
}

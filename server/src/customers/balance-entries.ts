import type { OutputOf, ParsedInputOf } from '@yaohang/shared/contract';
import { fetchList, isBetweenDays, type Context } from '../infra';
import { presentEntry } from '../wallet';

type LedgerCall = 'GET /api/admin/buyers/:id/balance-ledger';

export async function listBalanceEntries(
  { db }: Context,
  request: ParsedInputOf<LedgerCall>,
): Promise<OutputOf<LedgerCall>> {
  const query = db
    .selectFrom('balance_ledger')
    .select(['id', 'created_at', 'amount', 'balance', 'note', 'actor'])
    .where('company_id', '=', request.id)
    .where(isBetweenDays('created_at', request.from, request.to));

  const { total, list } = await fetchList(query, request, {
    search: ['note', 'actor'],
    usualOrder: ['id desc'],
  });
  return { total, list: list.map(presentEntry) };
}

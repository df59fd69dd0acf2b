import { displayFen, paths } from '@yaohang/shared/contract';
import type { Fen, ParsedInputOf } from '@yaohang/shared/contract';
import { audit, type AuditContext } from '../audit';
import { conflict, invalid, type Db } from '../infra';
import { sendMessage } from '../messages';
import { addToBalance, takeFromBalance } from '../wallet';
import { subjectOf, takeAccount } from './account';

type Entry = ParsedInputOf<'POST /api/admin/buyers/:id/top-up'>;

export const DIRECTIONS = {
  topUp: { verb: '充值', sign: 1, move: addToBalance },
  deduct: { verb: '扣款', sign: -1, move: takeFromBalance },
};

export type Direction = keyof typeof DIRECTIONS;

async function isRepeat(db: Db, { id, request_id }: Entry, change: Fen): Promise<boolean> {
  const earlier = await db
    .selectFrom('balance_ledger')
    .select('amount')
    .where('company_id', '=', id)
    .where('request_id', '=', request_id)
    .executeTakeFirst();
  if (!earlier) return false;
  if (earlier.amount === change) return true;
  const booked = `此前提交的 ${displayFen(earlier.amount)} 已经入账，本次未保存`;
  throw conflict(`${booked}。请刷新页面，核对余额明细后再登记`);
}

/** Resolves to the balance that the company then has. */
export async function changeBalance(
  context: AuditContext,
  direction: Direction,
  entry: Entry,
): Promise<Fen> {
  const { verb, sign, move } = DIRECTIONS[direction];
  const { id: companyId, amount, reason, request_id: requestId } = entry;
  const account = await takeAccount(context.db, companyId);
  if (await isRepeat(context.db, entry, sign * amount)) return account.balance;

  const balance = account.balance + sign * amount;
  if (balance < 0)
    throw invalid('amount', `当前余额为 ${displayFen(account.balance)}，不能扣成负数`);

  const note = `${verb}：${reason}`;
  await move(context, { companyId, amount, note, requestId, actor: context.staff.name });
  await audit(context, {
    action: `余额${verb}`,
    subject: subjectOf(account),
    changes: [{ field: '余额', from: displayFen(account.balance), to: displayFen(balance) }],
    reason,
  });
  await sendMessage(context, companyId, {
    title: `余额已${verb}`,
    text: `已${verb} ${displayFen(amount)}（${reason}），当前余额 ${displayFen(balance)}。`,
    url: paths.balance,
  });
  return balance;
}

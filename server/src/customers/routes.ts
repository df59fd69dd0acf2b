import { displayFen, toYuan, type ParsedInputOf, type Yuan } from '@yaohang/shared/contract';
import type { AuditContext } from '../audit';
import { hashPassword } from '../credentials';
import { transact, WithMessage, type Handlers, type StaffContext } from '../infra';
import { findAccount } from './account';
import { listBalanceEntries } from './balance-entries';
import { changeBalance, DIRECTIONS, type Direction } from './finance';
import { changeIdentity } from './identity';
import { listAccounts, presentAccount } from './list';
import { approve, approveLicences, changeScopes, reject, suspend } from './quality';
import { approveMany, listReviews } from './review-queue';
import { editContacts, openAccount, resetPassword, resubmit } from './sales';
import { assignManager, changeTerms } from './terms';

/** Serves a step in a transaction of its own, and answers with the message. */
function serving<Input>(
  step: (context: AuditContext, input: Input) => Promise<void>,
  message: string,
): (context: StaffContext, input: Input) => Promise<WithMessage<null>> {
  return async (context, input) => {
    await transact(context, (inside) => step(inside, input));
    return new WithMessage(message, null);
  };
}

type BalanceHandler = (
  context: StaffContext,
  entry: ParsedInputOf<'POST /api/admin/buyers/:id/top-up'>,
) => Promise<WithMessage<{ balance: Yuan }>>;

function booking(direction: Direction): BalanceHandler {
  return async (context, entry) => {
    const balance = await transact(context, (inside) => changeBalance(inside, direction, entry));
    const message = `已${DIRECTIONS[direction].verb}，当前余额 ${displayFen(balance)}`;
    return new WithMessage(message, { balance: toYuan(balance) });
  };
}

export const customerHandlers = {
  'GET /api/admin/buyers': listAccounts,

  async 'GET /api/admin/buyers/:id'({ db }, { id }) {
    return presentAccount(await findAccount(db, id));
  },

  async 'POST /api/admin/buyers'(context, { password, ...form }) {
    const passwordHash = await hashPassword(password);
    const id = await transact(context, (inside) => openAccount(inside, form, passwordHash));
    return new WithMessage('已开户，等待质量审核', { id });
  },

  async 'POST /api/admin/buyers/:id/password'(context, { id, password }) {
    const passwordHash = await hashPassword(password);
    await transact(context, (inside) => resetPassword(inside, id, passwordHash));
    return new WithMessage('密码已重设，该账号已在所有设备上退出', null);
  },

  'POST /api/admin/buyers/:id/resubmit': serving(resubmit, '已保存，等待质量审核'),
  'POST /api/admin/buyers/:id/contacts': serving(editContacts, '已保存'),
  'POST /api/admin/buyers/:id/terms': serving(changeTerms, '已保存'),
  'POST /api/admin/buyers/manager': serving(assignManager, '客户经理已分配'),

  'POST /api/admin/buyers/:id/approve': serving(approve, '已通过，该客户现在可以采购'),
  'POST /api/admin/buyers/:id/licences/approve': serving(approveLicences, '证照已通过'),
  'GET /api/admin/qualifications': listReviews,
  'POST /api/admin/qualifications/approve': approveMany,
  'POST /api/admin/buyers/:id/reject': serving(reject, '已驳回'),
  'POST /api/admin/buyers/:id/identity': serving(changeIdentity, '已保存'),
  'POST /api/admin/buyers/:id/suspend': serving(suspend, '已暂停该客户的采购'),
  'POST /api/admin/buyers/:id/scopes': serving(changeScopes, '经营范围已保存'),

  'POST /api/admin/buyers/:id/top-up': booking('topUp'),
  'POST /api/admin/buyers/:id/deduct': booking('deduct'),
  'GET /api/admin/buyers/:id/balance-ledger': listBalanceEntries,
} satisfies Handlers;

import { LIMITS } from '@yaohang/shared/contract';
import type { Selectable } from 'kysely';
import { anyOf, conflict, notFound, type Buyer, type Db } from '../infra';
import type { Tables, Transaction } from '../infra';

export type Company = Selectable<Tables['companies']>;

const NO_SUCH_STORE = '门店不存在，或已与总店解除关联';

/** The user's own company, whichever store the session has switched into. */
export const homeOf = (buyer: Buyer): number => buyer.switchedFrom ?? buyer.companyId;

export async function countStores(db: Db, headOfficeId: number): Promise<number> {
  const { count } = await db
    .selectFrom('companies')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('head_office_id', '=', headOfficeId)
    .executeTakeFirstOrThrow();
  return count;
}

/** In id order, so that two actions on the same companies cannot deadlock. */
export function lockCompanies(trx: Transaction, ids: number[]): Promise<Company[]> {
  return trx
    .selectFrom('companies')
    .selectAll()
    .where('id', '=', anyOf(ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

/** Locks stores in id order. One of another chain is answered like one that does not exist. */
export async function lockStores(
  trx: Transaction,
  buyer: Buyer,
  ids: number[],
): Promise<Company[]> {
  const stores = await trx
    .selectFrom('companies')
    .selectAll()
    .where('id', '=', anyOf(ids))
    .where('head_office_id', '=', homeOf(buyer))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (stores.length < ids.length) throw notFound(NO_SUCH_STORE);
  return stores;
}

/** Refuses a locked company that cannot take one more store. A chain has one level. */
export async function checkRoomForStore(db: Db, headOffice: Company): Promise<void> {
  if (headOffice.head_office_id !== null) {
    throw conflict(`${headOffice.name}本身是门店，不能再有下属门店`);
  }
  if ((await countStores(db, headOffice.id)) >= LIMITS.chainStores) {
    throw conflict(`一家总店最多 ${LIMITS.chainStores} 家门店`);
  }
}

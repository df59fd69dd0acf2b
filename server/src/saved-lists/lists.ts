import { LIMITS, type SavedListSummary } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { invalid, notFound, type BuyerContext } from '../infra';

export interface NamedList {
  id: number;
  name: string;
}

const NAMES_SHOWN = 3;

const lineCount = sql<number>`(
  select count(*) from saved_list_lines where list_id = saved_lists.id
)`;

/** Each name once, since a list often has one drug from several makers. */
const firstNames = sql<string[]>`array(
  select goods.name from saved_list_lines join goods on goods.id = goods_id
  where list_id = saved_lists.id
  group by goods.name order by min(saved_list_lines.id) limit ${NAMES_SHOWN}
)`;

export async function summariesOf({ db, buyer }: BuyerContext): Promise<SavedListSummary[]> {
  const lists = await db
    .selectFrom('saved_lists')
    .select(['id', 'name', 'updated_at', lineCount.as('line_count'), firstNames.as('first_names')])
    .where('company_id', '=', buyer.companyId)
    .orderBy('updated_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return lists.map((list) => ({ ...list, updated_at: list.updated_at.toISOString() }));
}

function ownLists({ db, buyer }: BuyerContext): Promise<NamedList[]> {
  return db
    .selectFrom('saved_lists')
    .select(['id', 'name'])
    .where('company_id', '=', buyer.companyId)
    .execute();
}

export async function findList({ db, buyer }: BuyerContext, id: number): Promise<NamedList> {
  const list = await db
    .selectFrom('saved_lists')
    .select(['id', 'name'])
    .where('id', '=', id)
    .where('company_id', '=', buyer.companyId)
    .executeTakeFirst();
  if (!list) throw notFound('没有找到该清单，它可能已被删除');
  return list;
}

function checkNameIsFree(others: NamedList[], name: string): void {
  if (others.some((list) => list.name === name)) {
    throw invalid('name', `已有名为“${name}”的清单，请换一个名称`);
  }
}

/** The caller holds the company's lock, as for every change of its lists. */
export async function createList(context: BuyerContext, name: string): Promise<NamedList> {
  const { db, buyer, now } = context;
  const others = await ownLists(context);
  if (others.length >= LIMITS.savedLists) {
    throw invalid('name', `最多保存 ${LIMITS.savedLists} 份清单，请先删除不用的清单`);
  }
  checkNameIsFree(others, name);

  return db
    .insertInto('saved_lists')
    .values({ company_id: buyer.companyId, name, updated_at: now })
    .returning(['id', 'name'])
    .executeTakeFirstOrThrow();
}

export async function renameList(
  context: BuyerContext,
  { id }: NamedList,
  name: string,
): Promise<void> {
  const others = (await ownLists(context)).filter((list) => list.id !== id);
  checkNameIsFree(others, name);
  await context.db.updateTable('saved_lists').set({ name }).where('id', '=', id).execute();
}

export async function markChanged({ db, now }: BuyerContext, { id }: NamedList): Promise<void> {
  await db.updateTable('saved_lists').set({ updated_at: now }).where('id', '=', id).execute();
}

export async function deleteList({ db }: BuyerContext, { id }: NamedList): Promise<void> {
  await db.deleteFrom('saved_lists').where('id', '=', id).execute();
}

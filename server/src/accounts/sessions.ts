import { SessionCookie } from '../credentials';
import { after, anyOfUnseen, compileOnce, DAY_MS, gathered } from '../infra';
import type { Buyer, Context, Exchange, Slots } from '../infra';
import { STANDING_COLUMNS, standingOf } from './standing';

const cookie = new SessionCookie('yaohang_session', 14 * DAY_MS);

const fetchSessions = compileOnce((db, { hashes }: Slots<{ hashes: string[] }>) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    // A switch counts only while the store is linked, so unlinking it ends the access at once.
    .leftJoin('companies as store', (join) =>
      join
        .onRef('store.id', '=', 'sessions.store_id')
        .onRef('store.head_office_id', '=', 'users.company_id'),
    )
    .innerJoin('companies', (join) =>
      join.on((eb) => eb('companies.id', '=', eb.fn.coalesce('store.id', 'users.company_id'))),
    )
    .select(['users.id as userId', 'companies.id as companyId'])
    .select('store.head_office_id as switchedFrom')
    .select(STANDING_COLUMNS)
    .select(['token_hash', 'expires_at'])
    .where('token_hash', '=', anyOfUnseen(hashes, 'text')),
);

const sessionsBeside = gathered((db, hashes: string[]) => fetchSessions(db, { hashes }));

/** The buyer behind a request, with the company's standing as it is at this moment. */
export async function findBuyer(
  { db, now }: Context,
  exchange: Exchange,
): Promise<Buyer | undefined> {
  const tokenHash = cookie.read(exchange);
  if (!tokenHash) return undefined;

  const sessions = await sessionsBeside(db, tokenHash);
  const found = sessions.find((session) => session.token_hash === tokenHash);
  if (!found || found.expires_at <= now) return undefined;
  const { userId, companyId, switchedFrom } = found;
  return { userId, companyId, switchedFrom, ...standingOf(found, now) };
}

/** Makes this browser's session act for a store, or with null for the user's own company. */
export async function switchSession(
  { db }: Context,
  exchange: Exchange,
  storeId: number | null,
): Promise<void> {
  await db
    .updateTable('sessions')
    .set({ store_id: storeId })
    .where('token_hash', '=', cookie.read(exchange) ?? '')
    .execute();
}

async function deleteCurrentSession({ db }: Context, exchange: Exchange): Promise<void> {
  const tokenHash = cookie.read(exchange);
  if (tokenHash) await db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
}

export async function startSession(
  context: Context,
  exchange: Exchange,
  userId: number,
): Promise<void> {
  await deleteCurrentSession(context, exchange);
  await context.db
    .insertInto('sessions')
    .values({
      token_hash: cookie.issue(exchange),
      user_id: userId,
      expires_at: after(context.now, cookie.lifetimeMs),
    })
    .execute();
}

export async function endSession(context: Context, exchange: Exchange): Promise<void> {
  await deleteCurrentSession(context, exchange);
  cookie.clear(exchange);
}

export async function endSessionsOfUser({ db }: Context, userId: number): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
}

export async function endOtherSessions(
  { db }: Context,
  exchange: Exchange,
  userId: number,
): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('token_hash', '<>', cookie.read(exchange) ?? '')
    .execute();
}

export async function forgetOldSessions({ db, now }: Context): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<=', now).execute();
}

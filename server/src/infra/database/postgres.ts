import { sql } from 'kysely';
import pg from 'pg';
import { OperatorError } from '../operator-error';
import { withPreparedStatements } from './prepared';
import { createRootHandle } from './transaction';
import { TYPE_PARSERS, type Database } from './types';
import { DatabaseUnavailable } from './unavailable';
import { WatchedPool } from './watched-pool';

/** For a new connection, or for a place in a pool that is full. */
const CONNECT_TIMEOUT_MS = 10_000;
/** The server ends the session of a process that is frozen or cut off, and so frees its locks. */
const ABANDONED_AFTER_MS = 30_000;
const KEEP_ALIVE_MS = 10_000;
/** A connection's prepared statements take a while to earn back. */
const IDLE_MS = 5 * 60_000;
/** A new one forgets those that are no longer used. */
const LIFETIME_SECONDS = 3600;

const SESSION_OPTIONS = [
  // Compiling a search costs more than running it.
  '-c jit=off',
  // For a process that is lost outside a transaction, or while it is being sent rows.
  `-c tcp_keepalives_idle=${KEEP_ALIVE_MS}ms`,
  `-c tcp_keepalives_interval=${KEEP_ALIVE_MS}ms`,
  `-c tcp_user_timeout=${ABANDONED_AFTER_MS}`,
];

export async function openPostgres(connectionString: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  for (const [oid, parse] of Object.entries(TYPE_PARSERS)) types.setTypeParser(Number(oid), parse);

  const pool = new WatchedPool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: ABANDONED_AFTER_MS,
    idleTimeoutMillis: IDLE_MS,
    maxLifetimeSeconds: LIFETIME_SECONDS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    options: SESSION_OPTIONS.join(' '),
  });
  const db = createRootHandle(withPreparedStatements(pool, types));

  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    if (!(error instanceof DatabaseUnavailable)) throw error;
    throw new OperatorError(`无法连接 PostgreSQL，请检查设置 DATABASE_URL（${error.reason}）。`);
  }
  return { db, close: () => db.destroy(), failFast: (listener) => pool.failFast(listener) };
}

import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../infra';

/**
 * Values travel as PostgreSQL's own text, which these settings make exact and the same on every
 * server. The limits that suit a buyer's request would cut a large shop's backup short.
 */
const SETTINGS = sql`
  set local client_encoding = 'UTF8';
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local timezone = 'UTC';
  set local extra_float_digits = 3;
  set local bytea_output = 'hex';
  set local row_security = off;
  set local statement_timeout = 0;
  set local lock_timeout = 0;
  set local idle_in_transaction_session_timeout = 0
`;

/** One long transaction. It is begun by hand, as Kysely's migrator refuses to join one of its own. */
export function inSession<Result>(
  db: Db,
  mode: 'isolation level repeatable read, read only' | 'read write',
  action: (session: Db) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (session) => {
    await sql`begin ${sql.raw(mode)}`.execute(session);
    try {
      await SETTINGS.execute(session);
      const result = await action(session);
      await sql`commit`.execute(session);
      return result;
    } catch (error) {
      // A lost connection has rolled back already, and the first error is the one to report.
      await sql`rollback`.execute(session).catch(() => undefined);
      throw error;
    }
  });
}

/** A query's rows, a batch at a time. A session reads one such query at once. */
export async function* batchesOf<Row>(
  session: Db,
  query: RawBuilder<Row>,
  size: number,
): AsyncGenerator<Row[]> {
  await sql`declare batches no scroll cursor for ${query}`.execute(session);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(size)} from batches`.execute(session);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close batches`.execute(session);
}

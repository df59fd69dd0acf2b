import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { errorCode } from '../operator-error';
import { Rerun, rowReaderFor, type KnownStatement } from './rerun';
import type { Connection, WatchedPool } from './watched-pool';

/** Each holds a plan in the database's memory until its connection ends. */
const MOST_PREPARED = 300;
const MOST_SEEN = 2000;
/** "Cached plan must not change result type": a newer process has changed a column. */
const STALE_PLAN = '0A000';
/** These would go stale whenever a newer process adds a column. */
const ALL_COLUMNS = /(select |returning |\.)\*/;
const ONE_SELECT = /^select [^;]*$/;

/** A text without parameters may hold several statements, which cannot be prepared. */
const canPrepare = (text: string, values: unknown[]): boolean =>
  (values.length > 0 || ONE_SELECT.test(text)) && !ALL_COLUMNS.test(text);

function preparing(client: Connection, types: pg.TypeOverrides): PostgresPoolClient {
  const known = new Map<string, KnownStatement>();
  const names = new Map<string, string>();
  const seen = new Set<string>();
  let isStale = false;

  /** A statement gets a name the second time, so that one-off texts take no place. */
  function nameOf(text: string, values: unknown[]): string | undefined {
    if (!names.has(text) && names.size < MOST_PREPARED && canPrepare(text, values)) {
      if (seen.delete(text)) names.set(text, `s${names.size}`);
      else seen.add(text);
      if (seen.size > MOST_SEEN) seen.clear();
    }
    return names.get(text);
  }

  async function runUnknown(text: string, values: unknown[]): Promise<unknown> {
    const name = nameOf(text, values);
    const result = (await client.query({ name, text, values })) as pg.QueryResult;
    if (name) known.set(text, { name, readRow: rowReaderFor(result.fields, types) });
    return result;
  }

  async function query(text: string, values: unknown[] = []): Promise<unknown> {
    const statement = known.get(text);
    try {
      if (!statement) return await runUnknown(text, values);
      return await client.query(new Rerun(statement, values));
    } catch (error) {
      if (names.has(text) && errorCode(error) === STALE_PLAN) isStale = true;
      throw error;
    }
  }

  // Kysely's type has cursors too, which nothing here uses.
  return { query, release: () => client.release(isStale) } as PostgresPoolClient;
}

/** Has each connection prepare the statements that it repeats, as planning costs more than most. */
export function withPreparedStatements(pool: WatchedPool, types: pg.TypeOverrides): PostgresPool {
  const clients = new WeakMap<Connection, PostgresPoolClient>();
  return {
    async connect() {
      const plain = await pool.connect();
      const client = clients.get(plain) ?? preparing(plain, types);
      clients.set(plain, client);
      return client;
    },
    end: () => pool.end(),
  };
}

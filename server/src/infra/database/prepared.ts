import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { errorCode } from '../operator-error';

/** Each holds a plan in the database's memory until its connection ends. */
const MOST_PREPARED = 300;
const MOST_SEEN = 2000;
/** "Cached plan must not change result type": a newer process has changed a column. */
const STALE_PLAN = '0A000';
/** These would go stale whenever a newer process adds a column. */
const ALL_COLUMNS = /(select |returning |\.)\*/;

interface NamingClient {
  query(text: string | pg.QueryConfig, values?: readonly unknown[]): Promise<unknown>;
  release(isSpoilt?: boolean): void;
}

function preparing(client: NamingClient): NamingClient {
  const names = new Map<string, string>();
  const seen = new Set<string>();
  let isStale = false;

  /** A statement gets a name the second time, so that one-off texts take no place. */
  function nameOf(text: string): string | undefined {
    if (!names.has(text) && names.size < MOST_PREPARED && !ALL_COLUMNS.test(text)) {
      if (seen.delete(text)) names.set(text, `s${names.size}`);
      else seen.add(text);
      if (seen.size > MOST_SEEN) seen.clear();
    }
    return names.get(text);
  }

  return {
    async query(text: string, values: unknown[] = []) {
      // Only a text without parameters may hold several statements, which cannot be prepared.
      const name = values.length > 0 ? nameOf(text) : undefined;
      try {
        return await client.query({ name, text, values });
      } catch (error) {
        if (name && errorCode(error) === STALE_PLAN) isStale = true;
        throw error;
      }
    },
    release: (isSpoilt) => client.release(isSpoilt === true || isStale),
  };
}

/** Has each connection prepare the statements that it repeats, as planning costs more than most. */
export function withPreparedStatements(pool: PostgresPool): PostgresPool {
  const clients = new WeakMap<PostgresPoolClient, PostgresPoolClient>();
  return {
    async connect() {
      const plain = await pool.connect();
      const client = clients.get(plain) ?? (preparing(plain) as PostgresPoolClient);
      clients.set(plain, client);
      return client;
    },
    end: () => pool.end(),
  };
}

import type { ColumnType, Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { DatabaseUnavailable } from './unavailable';

/** Each domain adds its own tables, by declaration merging in its `tables.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

/** The root handle or a transaction. */
export type Db = Kysely<Tables>;

/** Asked for by steps that are only right as part of a larger whole. */
export type Transaction = KyselyTransaction<Tables>;

/** A jsonb column with a default: written as JSON text, read parsed. */
export type Json<Value> = ColumnType<Value, string | undefined, string>;

export interface OutageListener {
  onFailure(error: DatabaseUnavailable): void;
  onRecovery(): void;
}

export interface Database {
  db: Db;
  close(): Promise<void>;
  /** From now on, gives up on a silent database within the time that a user would wait. */
  failFast?(listener: OutageListener): void;
}

/** Both databases read bigint as a number, and a date as its text, free of the host's zone. */
export const TYPE_PARSERS: Record<number, (text: string) => unknown> = {
  20: Number,
  1082: String,
};

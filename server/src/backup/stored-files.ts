import { sql } from 'kysely';
import type { Db, FileStore } from '../infra';
import { batchesOf } from './session';

/** A bucket answers slowly, and a file is at most some tens of megabytes. */
export const FILES_AT_ONCE = 8;

/**
 * Where rows name files. A file is stored before its row, and a required one is never removed, so
 * the store has every one that a snapshot names. The queries also run on older schemas.
 */
const SOURCES = [
  { table: 'uploads', isRequired: true, keys: sql`select 'uploads/' || key from uploads` },
  // Only some kinds of picture have a thumbnail.
  { table: 'uploads', isRequired: false, keys: sql`select 'uploads/small-' || key from uploads` },
  // The sweep may remove an old job's file after the snapshot.
  {
    table: 'import_jobs',
    isRequired: false,
    keys: sql`select file_key from import_jobs where not is_swept`,
  },
  {
    table: 'releases',
    isRequired: true,
    keys: sql`
      select distinct 'releases/files/' || value from releases, jsonb_each_text(digests)
      where source <> 'hosted'
    `,
  },
  // Only scripts have compressed copies.
  {
    table: 'releases',
    isRequired: false,
    keys: sql`
      select distinct 'releases/files/' || value || suffix
      from releases, jsonb_each_text(digests), unnest(array['.br', '.gzip']) as suffix
      where source <> 'hosted'
    `,
  },
  // A receipt only spares writing a release's files again.
  {
    table: 'releases',
    isRequired: false,
    keys: sql`select 'releases/' || name || '/' || version || '.json' from releases`,
  },
];

export interface StoredFile {
  key: string;
  /** Undefined for a file that should be in the store and is not. */
  bytes: Buffer | undefined;
}

/** The files that the session's snapshot names. */
export async function* storedFiles(
  session: Db,
  store: FileStore,
  tableNames: string[],
): AsyncGenerator<StoredFile> {
  for (const { table, isRequired, keys } of SOURCES) {
    if (!tableNames.includes(table)) continue;
    const query = sql<{ key: string }>`select key from (${keys}) as named (key)`;
    for await (const rows of batchesOf(session, query, FILES_AT_ONCE)) {
      const reading = rows.map(async ({ key }) => ({ key, bytes: await store.get(key) }));
      const files = await Promise.all(reading);
      yield* files.filter(({ bytes }) => isRequired || bytes);
    }
  }
}

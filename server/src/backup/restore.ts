import { sql } from 'kysely';
import { indexBy, mustGet, OperatorError, refreshStatistics } from '../infra';
import type { Db, FileStore, Services } from '../infra';
import { migrateWithin } from '../migrations';
import { namesOf, readTables, type Table } from './catalogue';
import { withoutGuards } from './guards';
import type { Manifest } from './layout';
import { loadRows } from './rows';
import { setSequences } from './sequences';
import { inSession } from './session';
import { FILES_AT_ONCE } from './stored-files';
import type { Backup } from './verify';

export interface RestoreSummary {
  rows: number;
  files: number;
  /** Tables and columns that someone added to the shop's database by hand. */
  leftOut: string[];
}

async function refuseUnlessEmpty(session: Db): Promise<void> {
  const { length } = await namesOf(session, 'table');
  if (length === 0) return;
  throw new OperatorError(
    `数据库不是空的（已有 ${length} 张表），本次未做任何更改。` +
      '请把 DATABASE_URL 设为新建的空数据库，或把 DATA_DIR 设为新的目录。',
  );
}

function lackingFrom(tables: Map<string, Table>, manifest: Manifest): string[] {
  return manifest.tables.flatMap(({ name, columns }) => {
    const present = tables.get(name)?.columns.map((column) => column.name);
    if (!present) return [name];
    return columns.filter((one) => !present.includes(one)).map((one) => `${name}.${one}`);
  });
}

async function load(session: Db, store: FileStore, backup: Backup): Promise<RestoreSummary> {
  const tables = indexBy(await readTables(session), ({ name }) => name);
  const saved = indexBy(backup.manifest.tables, ({ name }) => name);
  const summary = { rows: 0, files: 0, leftOut: lackingFrom(tables, backup.manifest) };

  // The rows that migrations seed are in the backup, as the shop has since changed them.
  await sql`truncate ${sql.join([...tables.keys()].map((name) => sql.id(name)))}`.execute(session);

  const waiting: { key: string; bytes: Buffer }[] = [];
  const storeWaiting = (): Promise<unknown> =>
    Promise.all(waiting.splice(0).map(({ key, bytes }) => store.put(key, bytes)));

  for await (const part of backup.parts()) {
    if (part.kind === 'rows' && tables.has(part.table)) {
      const { columns } = mustGet(saved, part.table);
      await loadRows(session, mustGet(tables, part.table), columns, part.lines);
      summary.rows += part.lines.length;
    } else if (part.kind === 'file') {
      waiting.push(part);
      summary.files += 1;
      if (waiting.length === FILES_AT_ONCE) await storeWaiting();
    }
  }
  await storeWaiting();
  return summary;
}

/**
 * Builds the backup's own schema, loads it, and migrates on. All of it is one transaction, so a
 * restore that is killed leaves the database empty. The files that it had stored are named by no
 * row, and the next restore writes them again.
 */
export function restore(
  { db, store }: Pick<Services, 'db' | 'store'>,
  backup: Backup,
): Promise<RestoreSummary> {
  return inSession(db, 'read write', async (session) => {
    await refuseUnlessEmpty(session);
    await migrateWithin(session, backup.manifest.migrations.at(-1));
    const summary = await withoutGuards(session, () => load(session, store, backup));
    await setSequences(session, backup.manifest.sequences);
    await migrateWithin(session);
    await refreshStatistics(session);
    return summary;
  });
}

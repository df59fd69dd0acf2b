import { sql } from 'kysely';
import { OperatorError, type Db, type Services } from '../infra';
import { knowsMigrations } from '../migrations';
import { writeArchive, type Entry } from './archive';
import { namesOf, readMigrations, readTables, type Table } from './catalogue';
import { fileEntry, FORMAT, manifestEntry, rowsEntry, type Manifest } from './layout';
import { dumpRows } from './rows';
import { readSequences } from './sequences';
import { inSession } from './session';
import { storedFiles } from './stored-files';

interface BackupOptions {
  /** Goes on without the files that the store has lost. */
  allowMissingFiles?: boolean;
  signal?: AbortSignal;
}

export interface BackupSummary {
  rows: number;
  files: number;
  missingKeys: string[];
}

const NO_SHOP =
  '该数据库从未运行过 yaohang serve，没有可备份的商城。请检查设置 DATABASE_URL 或 DATA_DIR。';

const missingFile = (key: string): OperatorError =>
  new OperatorError(
    `存储中缺少文件 ${key}，未生成备份。请检查设置 DATA_DIR 或 S3_URL 是否与服务器一致；` +
      '若文件确已丢失，可加上 --allow-missing-files 备份其余内容。',
  );

/** A wrong setting must not replace a good backup with a blank one. Imported goods are data. */
async function holdsShop(session: Db): Promise<boolean> {
  const { kind } = await session.selectFrom('shop').select('kind').executeTakeFirstOrThrow();
  if (kind !== null) return true;
  return Boolean(await session.selectFrom('goods').select('id').limit(1).executeTakeFirst());
}

async function describeShop(session: Db, tables: Table[], now: Date): Promise<Manifest> {
  const migrations = await readMigrations(session);
  if (!knowsMigrations(migrations)) {
    throw new OperatorError('该数据库由更新版本的 yaohang 创建，请升级 yaohang 后再备份。');
  }
  if (migrations.length === 0 || !(await holdsShop(session))) throw new OperatorError(NO_SHOP);

  return {
    format: FORMAT,
    createdAt: now.toISOString(),
    migrations,
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((one) => one.name) })),
    sequences: await readSequences(session),
  };
}

/** Copies the shop as it stood at one moment. It only reads, and so never migrates. */
export async function backUp(
  { db, store, clock }: Pick<Services, 'db' | 'store' | 'clock'>,
  file: string,
  { allowMissingFiles, signal }: BackupOptions = {},
): Promise<BackupSummary> {
  const summary: BackupSummary = { rows: 0, files: 0, missingKeys: [] };
  const tableNames = await namesOf(db, 'table');
  if (tableNames.length === 0) throw new OperatorError(NO_SHOP);

  async function* entriesOf(session: Db): AsyncGenerator<Entry> {
    const tables = await readTables(session);
    yield manifestEntry(await describeShop(session, tables, clock()));

    for (const table of tables) {
      let piece = 0;
      for await (const lines of dumpRows(session, table)) {
        summary.rows += lines.length;
        yield rowsEntry(table.name, ++piece, lines);
      }
    }

    for await (const { key, bytes } of storedFiles(session, store, tableNames)) {
      if (bytes) {
        summary.files += 1;
        yield fileEntry(key, bytes);
      } else if (allowMissingFiles) summary.missingKeys.push(key);
      else throw missingFile(key);
    }
  }

  await inSession(db, 'isolation level repeatable read, read only', async (session) => {
    // Before the first query takes the snapshot: a table that a migration rewrote afterwards would
    // look empty. The lock holds back migrations, and no reader or writer.
    const names = sql.join(tableNames.map((name) => sql.id(name)));
    await sql`lock table ${names} in access share mode`.execute(session);
    await writeArchive(file, entriesOf(session), signal);
  });
  return summary;
}

import fs from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { backUp, restore, withVerifiedBackup } from '../backup';
import { errorCode, openDatabase, openFileStore, OperatorError, readConfig } from '../infra';
import type { Config, Services } from '../infra';
import { fileFault } from './files';

const MOST_KEYS_SHOWN = 20;

const SYSTEM_FAULTS: Record<string, string> = {
  ENOSPC: '磁盘空间不足',
  EDQUOT: '磁盘配额已用完',
  EFBIG: '文件超过了系统允许的大小',
  EROFS: '文件系统是只读的',
  ABORT_ERR: '已被中断',
};

const failureOf =
  (outcome: string) =>
  (cause: unknown): never => {
    if (cause instanceof OperatorError) throw cause;
    const reason = SYSTEM_FAULTS[errorCode(cause) ?? ''] ?? (cause as Error).message;
    throw new OperatorError(`${outcome}：${reason}。`, { cause });
  };

/** Unlike `withDatabase`, this leaves the schema as it is. */
async function withShop<Result>(
  config: Config,
  action: (shop: Pick<Services, 'db' | 'store' | 'clock'>) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(config);
  try {
    return await action({ db: database.db, store: openFileStore(config), clock: () => new Date() });
  } finally {
    await database.close();
  }
}

/** Opening an embedded database would create it. */
async function requireDatabase({ databaseUrl, dataDir }: Config): Promise<void> {
  if (databaseUrl) return;
  await fs.access(path.join(dataDir, 'pglite')).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') fileFault('读取数据目录', dataDir)(error);
    throw new OperatorError(
      `数据目录 ${dataDir} 不存在或其中没有数据库，没有可备份的商城。请检查设置 DATA_DIR 或 DATABASE_URL。`,
    );
  });
}

/** The path to rename onto. A link is followed, and a folder or a device is never replaced. */
async function destinationOf(file: string): Promise<string> {
  const existing = await fs.stat(file).catch(() => undefined);
  if (file.endsWith(path.sep) || (existing && !existing.isFile())) {
    throw new OperatorError(`无法写入 ${file}：这是文件夹或设备，请给出备份的文件名。`);
  }
  const destination = existing ? await fs.realpath(file) : file;
  await fs.access(path.dirname(destination), fs.constants.W_OK).catch(fileFault('写入', file));
  return destination;
}

/** Lets Ctrl-C remove the unfinished file. A second one ends the process at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort());
  return controller.signal;
}

export async function backupCommand(
  config: Config,
  file: string,
  options: { allowMissingFiles?: boolean } = {},
): Promise<void> {
  const destination = await destinationOf(file);
  await requireDatabase(config);
  const { rows, files, missingKeys } = await withShop(config, (shop) =>
    backUp(shop, destination, { ...options, signal: interruption() }),
  ).catch(failureOf('备份未完成'));

  console.log(`已备份到 ${file}：${rows} 行数据，${files} 个文件。`);
  if (missingKeys.length === 0) return;
  console.warn(`存储中缺少 ${missingKeys.length} 个文件，备份中没有它们，如：`);
  for (const key of missingKeys.slice(0, MOST_KEYS_SHOWN)) console.warn(`  ${key}`);
}

export async function restoreCommand(config: Config, file: string): Promise<void> {
  const source = await fs.stat(file).catch(fileFault('读取', file));
  if (!source.isFile()) throw new OperatorError(`无法读取 ${file}：这是文件夹或管道，不是文件。`);
  await fs.access(file, fs.constants.R_OK).catch(fileFault('读取', file));

  // The file comes first, so that a bad one does not even create an embedded database.
  const { rows, files, leftOut } = await withVerifiedBackup(file, (backup) =>
    withShop(config, (shop) => restore(shop, backup)),
  ).catch(failureOf('恢复未完成，排除原因后可以重试'));

  console.log(`已从 ${file} 恢复：${rows} 行数据，${files} 个文件。`);
  if (leftOut.length > 0) console.warn(`这些表或列不属于 yaohang，未恢复：${leftOut.join('、')}。`);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('把全部数据和上传的文件备份为一个文件；使用 PostgreSQL 时无须停机')
    .option('--allow-missing-files', '存储中有文件丢失时，仍备份其余内容')
    .action((file: string, options: { allowMissingFiles?: boolean }) =>
      backupCommand(readConfig(process.env), file, options),
    );

  program
    .command('restore <file>')
    .description('把备份恢复到空的数据库，内置数据库和 PostgreSQL 均可')
    .action((file: string) => restoreCommand(readConfig(process.env), file));
}

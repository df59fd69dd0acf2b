import fs, { type FileHandle } from 'node:fs/promises';
import * as z from 'zod';
import { OperatorError } from '../infra';
import { knowsMigrations } from '../migrations';
import { readArchive } from './archive';
import { FORMAT, manifestSchema, partOf, type Manifest, type Part } from './layout';
import { hasMark, isSealIntact } from './seal';

/** A file that has been read to its end and found whole. */
export interface Backup {
  manifest: Manifest;
  parts(): AsyncIterable<Part>;
}

const UNCHANGED = '本次未做任何更改。';
const TOO_NEW = `该备份由更新版本的 yaohang 生成，请升级 yaohang 后再恢复。${UNCHANGED}`;

async function* partsOf(handle: FileHandle): AsyncGenerator<Part> {
  for await (const entry of readArchive(handle)) yield partOf(entry);
}

function readManifest(bytes: Buffer): Manifest {
  const json: unknown = JSON.parse(bytes.toString());
  const isLaterFormat = z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success;
  if (isLaterFormat) throw new OperatorError(TOO_NEW);

  const { data } = manifestSchema.safeParse(json);
  if (!data) throw new Error('清单的内容有误');
  if (!knowsMigrations(data.migrations)) throw new OperatorError(TOO_NEW);
  return data;
}

/** Looks at every entry, since a file that has reached the store cannot be rolled back. */
async function inspect(parts: AsyncIterable<Part>): Promise<Manifest> {
  let manifest: Manifest | undefined;
  for await (const part of parts) {
    if (part.kind === 'manifest') manifest = readManifest(part.bytes);
    if (part.kind === 'rows' && !manifest?.tables.some(({ name }) => name === part.table)) {
      throw new Error(`清单中没有表 ${part.table}`);
    }
  }
  if (!manifest) throw new Error('缺少清单');
  return manifest;
}

async function verify(file: string, handle: FileHandle): Promise<Manifest> {
  const damaged = (reason: string): OperatorError =>
    new OperatorError(`备份文件 ${file} 已损坏（${reason}），请改用另一份备份。${UNCHANGED}`);

  if ((await handle.stat()).size === 0) throw damaged('文件是空的');
  if (!(await hasMark(handle))) {
    throw new OperatorError(
      `${file} 不是 yaohang backup 生成的备份文件，或已损坏、被解压或重新打包过。${UNCHANGED}`,
    );
  }
  if (!(await isSealIntact(handle))) throw damaged('校验和不符，文件不完整或被改动过');

  return inspect(partsOf(handle)).catch((error: unknown) => {
    throw error instanceof OperatorError ? error : damaged((error as Error).message);
  });
}

/** Keeps the file open throughout, so that a new backup under its name is not read by mistake. */
export async function withVerifiedBackup<Result>(
  file: string,
  use: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const handle = await fs.open(file);
  try {
    const manifest = await verify(file, handle);
    return await use({ manifest, parts: () => partsOf(handle) });
  } finally {
    await handle.close();
  }
}

import { randomUUID } from 'node:crypto';
import type { Config } from '../config';
import { errorCode, OperatorError } from '../operator-error';
import { BucketRefusal } from './bucket-store';
import { openFileStore, type FileStore } from './file-store';

/** Resolves to whether what was written came back. */
async function tryRoundTrip(store: FileStore): Promise<boolean> {
  const key = `probe-${randomUUID()}`;
  await store.put(key, Buffer.from(key));
  const bytes = await store.get(key);
  await store.remove(key);
  return bytes?.toString() === key;
}

function bucketFault(error: unknown): string {
  if (!(error instanceof BucketRefusal)) {
    const reason = error instanceof Error ? (errorCode(error.cause) ?? error.name) : '';
    return `无法连接存储桶，请检查设置 S3_URL（${reason}）。`;
  }
  const advice = [401, 403].includes(error.status)
    ? '请检查设置 S3_ACCESS_KEY_ID、S3_SECRET_ACCESS_KEY、S3_REGION，以及该密钥能否读写 S3_URL 所指的桶'
    : '请检查设置 S3_URL、S3_REGION，并确认该存储桶已创建';
  return `存储桶拒绝了请求（HTTP ${error.status}），${advice}。`;
}

const folderFault = (folder: string, error: unknown): string =>
  `无法写入数据目录 ${folder}，请检查设置 DATA_DIR 及目录权限（${errorCode(error) ?? ''}）。`;

/** Writes, reads and removes a file, so that a wrong setting stops the start and not an upload. */
export async function checkFileStore(config: Config): Promise<void> {
  const isKept = await tryRoundTrip(openFileStore(config)).catch((error: unknown) => {
    throw new OperatorError(
      config.bucket ? bucketFault(error) : folderFault(config.dataDir, error),
    );
  });
  if (isKept) return;
  const setting = config.bucket ? 'S3_URL' : 'DATA_DIR';
  throw new OperatorError(`刚写入的文件读不回来，请检查设置 ${setting} 是否指向正确的位置。`);
}

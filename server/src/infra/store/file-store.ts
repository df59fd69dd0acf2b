import path from 'node:path';
import type { Config } from '../config';
import { bucketStore } from './bucket-store';
import { folderStore } from './folder-store';

/**
 * Bytes by key. Keys are made by the server, and never by a user. A new kind of file needs a line
 * in `backup/stored-files.ts`.
 */
export interface FileStore {
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  remove(key: string): Promise<void>;
}

/** Letters, digits and `._-` between slashes. No part starts with a dot, so none can climb out. */
export const isStoreKey = (key: string): boolean =>
  key.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));

export function openFileStore({ bucket, dataDir }: Config): FileStore {
  return bucket ? bucketStore(bucket) : folderStore(path.join(dataDir, 'files'));
}

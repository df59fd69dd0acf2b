import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Contents } from '../build-folders';
import { chunksOf, mustGet, type FileStore } from '../infra';
import { BoundedCache } from './bounded-cache';
import type { StoredRelease } from './versions';

const WRITES_AT_ONCE = 16;
const CACHE_BYTES = 64 * 1024 * 1024;
/** Nearly as small as 11, in a twentieth of the time. */
const BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 9 } };

const ENCODERS = {
  br: (bytes: Buffer) => promisify(zlib.brotliCompress)(bytes, BROTLI),
  gzip: (bytes: Buffer) => promisify(zlib.gzip)(bytes, { level: 9 }),
  identity: (bytes: Buffer) => Promise.resolve(bytes),
};

export type Encoding = keyof typeof ENCODERS;

const encoded = new BoundedCache<Buffer>(CACHE_BYTES, (bytes) => bytes.length + 1024);
const underWay = new Map<string, Promise<Buffer>>();

/** A file that did not change between releases is stored once. */
const fileKey = (digest: string): string => `releases/files/${digest}`;

const encodedKey = (digest: string, encoding: Encoding): string => `${fileKey(digest)}.${encoding}`;

/** Pages wait for scripts, so those are compressed before anybody asks. */
async function storeFile(
  store: FileStore,
  file: string,
  digest: string,
  bytes: Buffer,
): Promise<void> {
  await store.put(fileKey(digest), bytes);
  if (!file.endsWith('.js')) return;

  for (const encoding of ['br', 'gzip'] as const) {
    const key = encodedKey(digest, encoding);
    if (!(await store.get(key))) await store.put(key, await ENCODERS[encoding](bytes));
  }
}

/** Safe to repeat and to run twice at once: a key only ever gets the same bytes. */
export async function storeFiles(
  store: FileStore,
  { name, version, digests }: StoredRelease,
  contents: Contents,
): Promise<void> {
  const receipt = `releases/${name}/${version}.json`;
  if (await store.get(receipt)) return;

  for (const files of chunksOf([...digests], WRITES_AT_ONCE)) {
    await Promise.all(
      files.map(([file, digest]) => storeFile(store, file, digest, mustGet(contents, file))),
    );
  }
  await store.put(receipt, Buffer.from(JSON.stringify(Object.fromEntries(digests))));
}

async function encodeStored(store: FileStore, digest: string, encoding: Encoding): Promise<Buffer> {
  const ready = await store.get(encodedKey(digest, encoding));
  if (ready) return ready;

  const bytes = await store.get(fileKey(digest));
  if (!bytes) throw new Error(`The store lacks ${fileKey(digest)}: do all processes share it?`);
  return ENCODERS[encoding](bytes);
}

/** Reads and compresses a file once, however many ask for it at the same moment or later. */
export async function readStoredFile(
  store: FileStore,
  digest: string,
  encoding: Encoding,
): Promise<Buffer> {
  const key = encodedKey(digest, encoding);
  const ready = encoded.get(key) ?? underWay.get(key);
  if (ready) return ready;

  const work = encodeStored(store, digest, encoding);
  underWay.set(key, work);
  const bytes = await work.finally(() => underWay.delete(key));
  encoded.set(key, bytes);
  return bytes;
}

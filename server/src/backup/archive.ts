import { randomBytes } from 'node:crypto';
import fs, { type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import zlib from 'node:zlib';
import { extract, pack, type Pack } from 'tar-stream';
import { bytesOf, sealed } from './seal';

export interface Entry {
  name: string;
  bytes: Buffer;
}

export type Entries = AsyncIterable<Entry> | Iterable<Entry>;

/** A backup holds password hashes and buyers' licences. */
const OWNER_ONLY = 0o600;
/** The shop is trading on the same machine, and pictures do not shrink however hard one tries. */
const GZIP = { level: zlib.constants.Z_BEST_SPEED };

/** Waits for each entry to be taken, so that a slow disk holds the database back. */
async function fill(tar: Pack, entries: Entries): Promise<void> {
  for await (const { name, bytes } of entries) {
    await new Promise<void>((resolve, reject) => {
      const done = (error?: Error | null): void => (error ? reject(error) : resolve());
      tar.entry({ name, mode: OWNER_ONLY }, bytes, done).on('error', reject);
    });
  }
  tar.finalize();
}

async function* tarOf(entries: Entries): AsyncGenerator {
  const tar = pack();
  const filling = fill(tar, entries).catch((error: unknown) => tar.destroy(error as Error));
  try {
    yield* tar;
  } finally {
    await filling;
  }
}

/** Makes a rename outlive a power cut, on the systems that can open a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await fs.open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Writes aside and renames, so that `file` is only ever its old self or a whole archive. */
export async function writeArchive(
  file: string,
  entries: Entries,
  signal?: AbortSignal,
): Promise<void> {
  const unfinished = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const handle = await fs.open(unfinished, 'wx', OWNER_ONLY);
  const save = (chunks: AsyncIterable<Buffer>): Promise<void> => fs.writeFile(handle, chunks);
  try {
    await pipeline(tarOf(entries), zlib.createGzip(GZIP), sealed, save, { signal });
    await handle.sync();
    await handle.close();
    await fs.rename(unfinished, file);
  } catch (error) {
    await handle.close();
    await fs.rm(unfinished, { force: true });
    throw error;
  }
  await syncFolder(path.dirname(file));
}

/** Nothing is unpacked to the disk: an entry is only a name and its bytes. */
export async function* readArchive(file: FileHandle): AsyncGenerator<Entry> {
  const tar = extract();
  const feeding = pipeline(
    bytesOf(file),
    zlib.createGunzip(),
    tar as unknown as NodeJS.WritableStream,
  ).catch((error: unknown) => tar.destroy(error as Error));
  try {
    for await (const entry of tar) yield { name: entry.header.name, bytes: await buffer(entry) };
  } finally {
    await feeding;
  }
}

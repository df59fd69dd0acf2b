import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

const READ_BYTES = 256 * 1024;

/** A gzip member with a comment and no data, which `tar` and `gzip` pass over (RFC 1952). */
function gzipComment(text: string): Buffer {
  const headerWithComment = Buffer.from('1f8b08100000000000ff', 'hex');
  const noData = Buffer.from('03000000000000000000', 'hex');
  return Buffer.concat([headerWithComment, Buffer.from(`${text}\0`), noData]);
}

const MARK = gzipComment('yaohang backup');
const sealOf = (digest: string): Buffer => gzipComment(`sha256 ${digest}`);
const SEAL_BYTES = sealOf(createHash('sha256').digest('hex')).length;

/** Puts a mark before a gzip stream and a digest after it. Gzip's own CRC misses some bytes. */
export async function* sealed(gzip: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256').update(MARK);
  yield MARK;
  for await (const chunk of gzip) {
    hash.update(chunk);
    yield chunk;
  }
  yield sealOf(hash.digest('hex'));
}

/** Unlike the handle's own stream, this never closes it, so one file can be read again. */
export async function* bytesOf(
  file: FileHandle,
  start = 0,
  end = Infinity,
): AsyncGenerator<Buffer> {
  for (let position = start; position < end;) {
    const chunk = Buffer.allocUnsafe(Math.min(READ_BYTES, end - position));
    const { bytesRead } = await file.read(chunk, 0, chunk.length, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}

export async function hasMark(file: FileHandle): Promise<boolean> {
  return MARK.equals(await buffer(bytesOf(file, 0, MARK.length)));
}

export async function isSealIntact(file: FileHandle): Promise<boolean> {
  const { size } = await file.stat();
  const sealAt = Math.max(0, size - SEAL_BYTES);
  const hash = createHash('sha256');
  for await (const chunk of bytesOf(file, 0, sealAt)) hash.update(chunk);
  return sealOf(hash.digest('hex')).equals(await buffer(bytesOf(file, sealAt)));
}

import type { GoodsFile, GoodsFileRow } from './read-goods-file';

/** Small enough that neither a chunk's locks nor the work on it keep a buyer waiting. */
const ROWS_PER_CHUNK = 500;

/**
 * A file that has been read, with each chunk of rows as JSON. Text crosses from a thread in one
 * copy, where as many objects would take the event loop seconds to rebuild.
 */
export interface PackedFile extends Omit<GoodsFile, 'rows'> {
  totalRows: number;
  chunks: string[];
}

export function packFile({ rows, ...rest }: GoodsFile): PackedFile {
  const chunks: string[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_CHUNK) {
    chunks.push(JSON.stringify(rows.slice(start, start + ROWS_PER_CHUNK)));
  }
  return { ...rest, totalRows: rows.length, chunks };
}

/** The rows after the first `rowsDone`, a chunk at a time. */
export function* chunksFrom({ chunks }: PackedFile, rowsDone: number): Generator<GoodsFileRow[]> {
  for (const [index, chunk] of chunks.entries()) {
    const doneHere = Math.max(0, rowsDone - index * ROWS_PER_CHUNK);
    if (doneHere >= ROWS_PER_CHUNK) continue;
    yield (JSON.parse(chunk) as GoodsFileRow[]).slice(doneHere);
  }
}

import * as z from 'zod';
import { isStoreKey } from '../infra';
import type { Entry } from './archive';

/** Goes up when an earlier release would misread the archive. Every format stays readable. */
export const FORMAT = 1;

const MANIFEST_NAME = 'manifest.json';

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  /** The migrations that the shop had run, in order. */
  migrations: z.array(z.string()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(
    z.object({ name: z.string(), value: z.string().regex(/^-?\d+$/), isCalled: z.boolean() }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** What an entry of the archive holds. */
export type Part =
  | { kind: 'manifest'; bytes: Buffer }
  | { kind: 'rows'; table: string; lines: string[] }
  | { kind: 'file'; key: string; bytes: Buffer };

export function manifestEntry(manifest: Manifest): Entry {
  return { name: MANIFEST_NAME, bytes: Buffer.from(JSON.stringify(manifest, null, 2)) };
}

/** Tar needs an entry's size before its bytes, so a table is cut into numbered pieces. */
export function rowsEntry(table: string, piece: number, lines: string[]): Entry {
  return {
    name: `tables/${encodeURIComponent(table)}/${String(piece).padStart(6, '0')}.jsonl`,
    bytes: Buffer.from(`${lines.join('\n')}\n`),
  };
}

export function fileEntry(key: string, bytes: Buffer): Entry {
  if (!isStoreKey(key)) throw new Error(`No restore would accept the key ${key}`);
  return { name: `files/${key}`, bytes };
}

/** Throws for a name that `backup` never writes, such as one that would leave the store. */
export function partOf({ name, bytes }: Entry): Part {
  if (name === MANIFEST_NAME) return { kind: 'manifest', bytes };

  const table = /^tables\/([^/]+)\/\d+\.jsonl$/.exec(name)?.[1];
  if (table) {
    const lines = bytes.toString().trimEnd().split('\n');
    return { kind: 'rows', table: decodeURIComponent(table), lines };
  }

  const key = /^files\/(.+)$/.exec(name)?.[1];
  if (key && isStoreKey(key)) return { kind: 'file', key, bytes };
  throw new Error(`不应有条目 ${JSON.stringify(name)}`);
}

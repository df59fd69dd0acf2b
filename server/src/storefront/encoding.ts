import { PassThrough, type Readable, type Transform } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import zlib from 'node:zlib';
import type { Exchange } from '../infra';
import type { Encoding } from '../releases';

const COMPRESSIONS: Encoding[] = ['br', 'gzip'];

const { BROTLI_OPERATION_FLUSH, BROTLI_PARAM_QUALITY, Z_SYNC_FLUSH } = zlib.constants;

/** A page is compressed for each reader, so speed counts for more than the last kilobyte. */
const QUICK_BROTLI = { [BROTLI_PARAM_QUALITY]: 4 };

/** Unlike the compression plugin's, these hold nothing back. */
const PAGE_ENCODERS: Record<Encoding, () => Transform> = {
  br: () => zlib.createBrotliCompress({ flush: BROTLI_OPERATION_FLUSH, params: QUICK_BROTLI }),
  gzip: () => zlib.createGzip({ flush: Z_SYNC_FLUSH }),
  identity: () => new PassThrough(),
};

export function chooseEncoding(acceptEncoding = ''): Encoding {
  const accepted = acceptEncoding
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
  return COMPRESSIONS.find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

/** Sends the opening at once, so that the browser fetches scripts while the ending is worked out. */
export function streamPage(
  { request, reply }: Exchange,
  opening: string,
  makeEnding: () => Promise<string>,
): Readable {
  const encoding = chooseEncoding(request.headers['accept-encoding']);
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  // Or nginx would wait for the whole.
  reply.header('x-accel-buffering', 'no');

  const page = PAGE_ENCODERS[encoding]();
  page.write(opening, () => {
    // The embedded database works on this thread, so the opening must leave first.
    nextTurn()
      .then(makeEnding)
      .then((ending) => page.end(ending))
      .catch((cause: unknown) => page.destroy(new Error('The page has no ending', { cause })));
  });
  return page;
}

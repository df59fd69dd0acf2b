import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { Exchange } from '../infra';
import type { Encoding } from '../releases';

const COMPRESSIONS: Encoding[] = ['br', 'gzip'];

/** A page is compressed for each reader, so speed counts for more than the last kilobyte. */
const QUICK_BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } };

const PAGE_ENCODERS = {
  br: (html: string) => promisify(zlib.brotliCompress)(html, QUICK_BROTLI),
  gzip: (html: string) => promisify(zlib.gzip)(html),
};

export function chooseEncoding(acceptEncoding = ''): Encoding {
  const accepted = acceptEncoding
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
  return COMPRESSIONS.find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

/** The compression plugin hooks into routes, and pages are served where no route is. */
export async function encodePage(
  { request, reply }: Exchange,
  html: string,
): Promise<string | Buffer> {
  const encoding = chooseEncoding(request.headers['accept-encoding']);
  if (encoding === 'identity') return html;

  const bytes = await PAGE_ENCODERS[encoding](html);
  reply.header('content-encoding', encoding);
  return bytes;
}

import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import { notFound, type Services } from '../infra';
import { findFileDigest, readStoredFile } from '../releases';
import { chooseEncoding } from './encoding';

/** HTML is left out, so that no release can put a document of its own on this site. */
const TEXT_TYPES = new Map([
  ['.js', 'text/javascript; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.map', 'application/json; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain; charset=utf-8'],
]);

/** These are compressed already. */
const BINARY_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.woff2', 'font/woff2'],
]);

interface FileRequest {
  Params: { name: string; version: string; '*': string };
}

export function serveReleaseFiles(app: FastifyInstance, { db, store }: Services): void {
  app.get<FileRequest>('/remotes/:name/:version/*', { compress: false }, async (request, reply) => {
    const { name, version, '*': file } = request.params;
    const digest = await findFileDigest(db, { name, version, file });
    if (!digest) throw notFound('文件不存在');

    const extension = path.extname(file);
    const textType = TEXT_TYPES.get(extension);
    const encoding = textType ? chooseEncoding(request.headers['accept-encoding']) : 'identity';
    const bytes = await readStoredFile(store, digest, encoding);

    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    return reply
      .type(textType ?? BINARY_TYPES.get(extension) ?? 'application/octet-stream')
      .header('vary', 'Origin, Accept-Encoding')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(bytes);
  });
}

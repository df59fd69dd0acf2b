import { CODES } from '@yaohang/shared/contract';
import type { FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For a route that reads no cookie, and so has none to be misused. */
    acceptsAnyOrigin?: boolean;
  }
}

const READS = ['GET', 'HEAD', 'OPTIONS'];

/** A request that seems plain may have come through a proxy that ended TLS and did not say so. */
function isOwnOrigin(origin: string, { protocol, host }: FastifyRequest): boolean {
  const scheme = protocol === 'https' || origin.startsWith('https:') ? 'https' : 'http';
  // As a URL, the host loses its capitals and a default port, as the browser's origin has.
  const own = `${scheme}://${host}`;
  return URL.canParse(own) && new URL(own).origin === origin;
}

/** Browsers name the page behind every write. One with no `Origin` is a script's, not a page's. */
export function checkOrigin(request: FastifyRequest, allowedOrigins: string[]): void {
  const { origin } = request.headers;
  if (READS.includes(request.method) || origin === undefined) return;
  if (request.routeOptions.config.acceptsAnyOrigin) return;

  if (!isOwnOrigin(origin, request) && !allowedOrigins.includes(origin)) {
    throw new Refusal(CODES.forbidden, '请求来自其他网站，已被拒绝');
  }
}

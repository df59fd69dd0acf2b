import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { IsProxy } from './proxies';

export const REQUEST_ID_HEADER = 'x-request-id';

const WELL_FORMED = /^[\w.-]{8,64}$/;

/** A trusted proxy's id joins its log to ours. Anyone else's could pass for another request's. */
export function requestIdOf({ headers, socket }: IncomingMessage, isProxy: IsProxy): string {
  const given = headers[REQUEST_ID_HEADER];
  const isUsable = typeof given === 'string' && WELL_FORMED.test(given);
  return isUsable && isProxy(socket.remoteAddress) ? given : randomUUID();
}

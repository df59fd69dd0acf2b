import type { FastifyReply, FastifyRequest, FastifyServerOptions } from 'fastify';
import { errorCode } from '../operator-error';
import { pathOf } from './form';

export interface LogSink {
  write(line: string): void;
}

const SLOW_MS = 1000;

/** Every page load posts here, which says no more than a read does. */
const VIEWS_PATH = '/api/errors/views';

/** JSON lines that hold no header, query, body or row value, and so no secret. */
export function loggerOptions(level: string, stream: LogSink): FastifyServerOptions['logger'] {
  return {
    level,
    stream,
    serializers: {
      req: (request) => ({ method: request.method, url: pathOf(request.url) }),
      // A database error's other fields quote the row that failed.
      err: (error) => ({
        type: error.name,
        message: error.message,
        code: errorCode(error),
        stack: error.stack ?? '',
      }),
    },
  };
}

/** One line a request. Reads that went well are `debug`, so that the rest can be seen. */
export function logResponse(request: FastifyRequest, reply: FastifyReply): void {
  const ms = Math.round(reply.elapsedTime);
  const isRead =
    request.method === 'GET' || request.method === 'HEAD' || request.url === VIEWS_PATH;
  const isRoutine = isRead && reply.statusCode < 400 && ms < SLOW_MS;
  // Finding the address behind a proxy is not free.
  if (isRoutine && request.log.level !== 'debug') return;

  const entry = { req: request, status: reply.statusCode, ms, ip: request.ip };
  request.log[isRoutine ? 'debug' : 'info'](entry, 'request');
}

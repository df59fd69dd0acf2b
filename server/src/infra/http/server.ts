import { constants as zlib } from 'node:zlib';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import cors from '@fastify/cors';
import multipart from '@fastify/multipart';
import Fastify, { LogController, type FastifyInstance } from 'fastify';
import helmet from 'helmet';
import type { Config } from '../config';
import { answerError } from './errors';
import { parseForm } from './form';
import { loggerOptions, logResponse, type LogSink } from './logging';
import { checkOrigin } from './origin-check';
import { matchProxies } from './proxies';
import { REQUEST_ID_HEADER, requestIdOf } from './request-id';

const FORM = 'application/x-www-form-urlencoded';
const BODY_LIMIT_BYTES = 2 * 1024 * 1024;

/** Made once. Fastify's plugin for it would build it anew at each request. */
const addSecurityHeaders = helmet({
  // Nothing may run in an answer that is opened as a document. Pages set a policy of their own.
  contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"] } },
  crossOriginResourcePolicy: { policy: 'same-site' },
  referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  // Whoever ends TLS decides this.
  strictTransportSecurity: false,
});

/** A Fastify server with everything that is the same for all routes. */
export async function createServer(config: Config, log: LogSink): Promise<FastifyInstance> {
  const isProxy = matchProxies(config.trustedProxies);
  const app = Fastify({
    logger: loggerOptions(config.logLevel, log),
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies.length > 0 && isProxy,
    genReqId: (request) => requestIdOf(request, isProxy),
    bodyLimit: BODY_LIMIT_BYTES,
    frameworkErrors: (error, request, reply) =>
      void answerError(error, request, reply.header(REQUEST_ID_HEADER, request.id)),
  });

  app.setErrorHandler(answerError);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    checkOrigin(request, config.allowedOrigins);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    logResponse(request, reply);
    done();
  });

  app.addHook('onRequest', (request, reply, done) => {
    addSecurityHeaders(request.raw, reply.raw, () => done());
  });

  await app.register(cors, {
    origin: config.allowedOrigins,
    credentials: true,
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
  });
  await app.register(compress, {
    globalDecompression: false,
    encodings: ['br', 'gzip'],
    // Each answer is compressed anew. Higher levels take three times as long to save a tenth.
    brotliOptions: { params: { [zlib.BROTLI_PARAM_QUALITY]: 1 } },
    zlibOptions: { level: 2 },
  });
  await app.register(cookie);
  await app.register(multipart);
  app.addContentTypeParser(FORM, { parseAs: 'string' }, (_request: unknown, body: string) =>
    Promise.resolve(body).then(parseForm),
  );
  return app;
}

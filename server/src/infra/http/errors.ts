import { CODES, type Answer } from '@yaohang/shared/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isContention, isOutage } from '../database/unavailable';
import { Refusal } from '../refusal';
import { RETRY_AFTER_SECONDS, sendUnavailablePage } from './unavailable-page';

/** For the faults that Fastify finds before a handler runs. */
const REQUEST_FAULTS: Record<number, string> = {
  404: '请求的地址不存在',
  413: '提交的内容过大',
  414: '请求的地址过长',
  415: '不支持该请求格式，请以表单格式提交',
};

function toAnswer(error: FastifyError | Refusal): Answer {
  if (error instanceof Refusal) {
    const { errors, data = null } = error.details;
    return { code: error.code, message: error.message, data, errors };
  }
  if (isOutage(error)) {
    return { code: CODES.unavailable, message: '数据库暂时不可用，请稍后再试', data: null };
  }
  if (isContention(error)) {
    return { code: CODES.unavailable, message: '与同时进行的其他操作冲突，请重试', data: null };
  }
  const status = error.statusCode ?? CODES.serverFault;
  if (status >= CODES.serverFault) {
    return { code: CODES.serverFault, message: '系统繁忙，请稍后再试', data: null };
  }
  return { code: status, message: REQUEST_FAULTS[status] ?? '请求的格式有误', data: null };
}

/** Pages have no routes of their own: they are what the not-found handler serves. */
function wantsPage({ method, url, is404, headers }: FastifyRequest): boolean {
  if (method !== 'GET' && method !== 'HEAD') return false;
  return !url.startsWith('/api/') && (is404 || (headers.accept ?? '').includes('text/html'));
}

export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const answer = toAnswer(error);
  // An outage is logged by the database, once for all the requests that it fails.
  if (answer.code >= CODES.serverFault && !isOutage(error)) {
    request.log.error({ err: error }, 'request failed');
  }

  reply.status(answer.code).header('cache-control', 'no-store');
  if (answer.code === CODES.unavailable) {
    reply.header('retry-after', RETRY_AFTER_SECONDS);
    if (wantsPage(request)) return sendUnavailablePage(reply);
  }
  return reply.type('application/json; charset=utf-8').send(answer);
}

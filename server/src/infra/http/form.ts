import type { FastifyRequest } from 'fastify';
import { withinFormLimits } from './form-limits';
import { parseForm } from './parse-form';

export { parseForm };

/** The URL's query, with its `?`, or empty. */
export function searchOf(url: string): string {
  const start = url.indexOf('?');
  return start === -1 ? '' : url.slice(start);
}

export const pathOf = (url: string): string => url.slice(0, url.length - searchOf(url).length);

/** A request's query, body and path parameters as one object. */
export function inputOf({ url, headers, body, params }: FastifyRequest): Record<string, unknown> {
  const isJson = /json/i.test(headers['content-type'] ?? '');
  const fields = isJson ? withinFormLimits(body) : body;
  return {
    ...parseForm(searchOf(url).slice(1)),
    ...(typeof fields === 'object' && fields),
    ...(params as object),
  };
}

import { fillPattern, toForm } from '@yaohang/shared/contract';
import type { InjectOptions } from 'fastify';
import { AWKWARD_NUMBERS, AWKWARD_TEXTS, damageBytes, type Dice } from '../../../testing/fuzzing';
import type { Fields, Operation } from './operations';

const FORM = 'application/x-www-form-urlencoded';
const BOUNDARY = 'fuzz-boundary';

export interface Request extends InjectOptions {
  url: string;
  headers: Record<string, string>;
  payload?: string | Buffer;
}

export interface SentFile {
  name: string;
  bytes: Uint8Array;
}

/** Percent-encodes any text, even with half of a surrogate pair. */
export const encode = (text: unknown): string =>
  toForm({ text: String(text) })
    .slice('text='.length)
    .replaceAll('+', '%20');

function multipartOf(fields: Fields, files: SentFile[]): Buffer {
  const start = `--${BOUNDARY}\r\nContent-Disposition: form-data; name=`;
  const parts = [
    ...[...new URLSearchParams(toForm(fields))].map(
      ([name, value]) => `${start}"${name}"\r\n\r\n${value}\r\n`,
    ),
    ...files.flatMap(({ name, bytes }) => [
      `${start}"file"; filename*=UTF-8''${encode(name)}\r\n\r\n`,
      bytes,
      '\r\n',
    ]),
    `--${BOUNDARY}--\r\n`,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** A call as a page would send it. */
export function requestOf(operation: Operation, input: Fields, files: SentFile[] = []): Request {
  const method = operation.method as 'GET';
  const inPath = [...operation.pattern.matchAll(/:(\w+)/g)].map(([, name]) => name);
  // A segment of dots would be resolved before it was sent, and lead out of the API.
  const segments = inPath.map((name) => [name, encode(input[name]).replace(/^\.+$/, '-')]);
  const url = fillPattern(operation.pattern, Object.fromEntries(segments));

  if (operation.isUpload) {
    const headers = { 'content-type': `multipart/form-data; boundary=${BOUNDARY}` };
    return { method, url, headers, payload: multipartOf({ ...input, file: undefined }, files) };
  }
  if (operation.method !== 'POST') return { method, url: `${url}?${toForm(input)}`, headers: {} };
  return { method, url, headers: { 'content-type': FORM }, payload: toForm(input) };
}

/** JSON can carry what a form cannot: null, empty lists, and half of a surrogate pair. */
export function asJson(request: Request, input: unknown): Request {
  const headers = { 'content-type': 'application/json' };
  return { ...request, headers, payload: JSON.stringify(input) };
}

const CONTENT_TYPES = [
  ...['', ';', 'text/plain', 'application/json', FORM, `${FORM}; charset=gbk`],
  ...['multipart/form-data', 'multipart/form-data; boundary=', 'multipart/mixed; boundary=x'],
];
const HEADERS = [
  ...'accept accept-encoding authorization content-encoding content-length host'.split(' '),
  ...'if-modified-since if-none-match if-range origin range referer user-agent'.split(' '),
  ...'x-company-id x-forwarded-for x-forwarded-proto x-request-id'.split(' '),
];
const HEADER_VALUES = [
  ...['', '*', ',', '%', 'ÿ', 'null', 'gzip', 'Bearer', 'Bearer ÿ', 'http://[', '*;q=0', 'br;q=x'],
  ...['bytes=0-0', 'bytes=9-1', 'bytes=-1', `bytes=${'9'.repeat(30)}-`, 'a'.repeat(8000)],
  ...AWKWARD_NUMBERS,
];
const RAW_FIELDS = [
  ...['%', 'a=%E0%A4', 'keywords=%ED%A0%80', '=', '[]=1', ']=1', 'a[=1', 'id[]=1', 'ids[a]=1'],
  ...['__proto__[a]=1', 'constructor[prototype][a]=1', `a${'[0]'.repeat(500)}=1`, 'page=1&page=2'],
];

/** The request with a fault below the level of its fields. */
export function damageRequest(dice: Dice, request: Request, cookieNames: string[]): Request {
  const { url, headers, payload } = request;
  const withHeader = (name: string, value: string) => ({
    ...request,
    headers: { ...headers, [name]: value },
  });
  const cookie = `${dice.pick(cookieNames)}=${dice.pick([encode(dice.pick(AWKWARD_TEXTS)), '%', '"'])}`;
  const ofAnyRequest = [
    () => withHeader(dice.pick(HEADERS), dice.pick(HEADER_VALUES)),
    () => ({ ...withHeader('cookie', cookie), cookies: {} }),
    () => ({ ...request, url: `${url}${url.includes('?') ? '&' : '?'}${dice.pick(RAW_FIELDS)}` }),
  ];
  if (payload === undefined) return dice.pick(ofAnyRequest)();

  return dice.pick([
    ...ofAnyRequest,
    () => withHeader('content-type', dice.pick(CONTENT_TYPES)),
    () => ({ ...request, payload: damageBytes(dice, Buffer.from(payload)) }),
    () => ({ ...request, payload: dice.pick(RAW_FIELDS) }),
    () => asJson(request, dice.pick([null, 1, 'a', [], [{}]])),
  ])();
}

import { isIP } from 'node:net';
import * as z from 'zod';
import { isAddressRange } from './http/proxies';

type Format<Value> = z.ZodType<Value, string>;

/** Shorter tokens can be guessed. */
export const SHORTEST_TOKEN = 16;

/** `new URL` alone would take `http:host`, and drop or escape a space. */
const isWebUrl = (text: string): boolean => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text);

export const port = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65535, '须为 0 至 65535 之间的整数')
  .transform(Number);

export const host = z
  .string()
  .refine(
    (text) => isIP(text) > 0 || /^[\w.-]+$/.test(text),
    '须为本机的 IP 地址或主机名，不带协议和端口，如 127.0.0.1 或 0.0.0.0',
  );

export const webUrl = z.string().refine(isWebUrl, '须为 http(s) 网址');

export const origin = z
  .string()
  .refine(isWebUrl, '须为 http(s) 网址，如 https://shop.example.com')
  .transform((url) => new URL(url).origin);

/** An origin, or one whose port is `*`. Both forms are also sources of a CSP. */
export const originOrAnyPort = z
  .string()
  .refine(
    (text) => /^https?:\/\/[a-z\d.-]+:\*$/.test(text) || isWebUrl(text),
    '须为 http(s) 网址，端口可写作 *，如 http://localhost:*',
  )
  .transform((text) => (text.endsWith(':*') ? text : new URL(text).origin));

export const addressRange = z
  .string()
  .refine(isAddressRange, '须为反向代理的 IP 地址或网段，如 127.0.0.1,10.0.0.0/8');

/** A bare `/`, `?` or `#` in a password would make its start the port, and its end the path. */
function isWellEscaped(text: string): boolean {
  // The driver takes a URL with no host, for a socket that the query names.
  const withHost = text.replace('@/', '@localhost/');
  if (!URL.canParse(withHost)) return false;
  const { username, pathname, hash } = new URL(withHost);
  return username !== '' || !(pathname + hash).includes('@');
}

export const databaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, '须以 postgres:// 开头')
  .refine(
    isWellEscaped,
    '须形如 postgres://用户:密码@主机:端口/数据库，密码中的 / ? # 须写作 %2F %3F %23',
  );

/** Keys are appended to it, so it can hold nothing after its path. */
export function isBucketUrl(text: string): boolean {
  if (!isWebUrl(text)) return false;
  const url = new URL(text);
  return url.href === url.origin + url.pathname;
}

/** It travels in a header. */
export const token = z.string().regex(/^[ -~]+$/, '只能包含英文字母、数字和符号');

export const longToken = token.min(
  SHORTEST_TOKEN,
  `至少须有 ${SHORTEST_TOKEN} 个字符，可用 openssl rand -hex 32 生成`,
);

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export const logLevel = z
  .string()
  .toLowerCase()
  .refine((level) => LOG_LEVELS.includes(level), `须为 ${LOG_LEVELS.join('、')} 之一`);

/** Separated by commas of either width. An empty item, as after a last comma, is skipped. */
export function listOf<Item>(item: Format<Item>): Format<Item[]> {
  return z
    .string()
    .transform((text) => text.split(/[,，\s]+/).filter(Boolean))
    .pipe(z.array(item));
}

import type { FastifyInstance } from 'fastify';
import { SessionCookie } from '../../credentials';
import { readConfig } from '../config';
import { createServer } from './server';

const PROXY = '10.1.2.3';
const STRANGER = '203.0.113.9';
const UUID = /^[\da-f-]{36}$/;

let app: FastifyInstance;
let logLines: Record<string, unknown>[];

async function openApp(TRUST_PROXY: string): Promise<FastifyInstance> {
  const log = { write: (line: string) => logLines.push(JSON.parse(line)) };
  const server = await createServer(readConfig({ TRUST_PROXY }), log);
  server.post('/session', (request, reply) => {
    new SessionCookie('session', 1000).issue({ request, reply });
    return { ip: request.ip };
  });
  server.post('/fault/:id', () => Promise.reject(new Error('Broken')));
  return server;
}

const post = (remoteAddress: string, headers = {}, url = '/session') =>
  app.inject({ method: 'POST', url, remoteAddress, headers });

beforeAll(async () => void (app = await openApp('10.1.0.0/16, fd00::1, loopback')));
beforeEach(() => void (logLines = []));
afterAll(() => app.close());

test.each([
  [PROXY, '198.51.100.7', '198.51.100.7'],
  [`::ffff:${PROXY}`, '198.51.100.7', '198.51.100.7'],
  ['fd00::1', '2001:db8::7', '2001:db8::7'],
  ['::1', `198.51.100.7, ${PROXY}`, '198.51.100.7'],
  // The visitor wrote the first address, and the proxy added the second.
  [PROXY, '127.0.0.1, 198.51.100.7', '198.51.100.7'],
  [STRANGER, '198.51.100.7', STRANGER],
  ['10.2.0.1', '198.51.100.7', '10.2.0.1'],
])('from %s, X-Forwarded-For: %s is the client %s', async (peer, forwarded, ip) => {
  expect((await post(peer, { 'x-forwarded-for': forwarded })).json()).toEqual({ ip });
  expect(logLines).toMatchObject([{ ip }]);
});

test('without TRUST_PROXY not even this machine is believed', async () => {
  const direct = await openApp('');
  const headers = { 'x-forwarded-for': STRANGER, 'x-request-id': 'chosen-by-client' };
  const response = await direct.inject({ method: 'POST', url: '/session', headers });
  await direct.close();

  expect(response.json()).toEqual({ ip: '127.0.0.1' });
  expect(response.headers['x-request-id']).toMatch(UUID);
});

test.each([
  [PROXY, { 'x-forwarded-proto': 'https' }, true],
  [PROXY, { 'x-forwarded-proto': 'http' }, false],
  [STRANGER, { 'x-forwarded-proto': 'https' }, false],
  [STRANGER, { host: 'shop.test', origin: 'https://shop.test' }, true],
])('from %s with %j, the cookie is Secure: %s', async (peer, headers, isSecure) => {
  const [cookie] = (await post(peer, headers)).cookies;
  expect(cookie.secure ?? false).toBe(isSecure);
});

test.each([
  [STRANGER, 'https://shop.test:8443', { host: 'shop.test:8443' }, 200],
  [STRANGER, 'https://shop.test', { host: 'Shop.Test:443' }, 200],
  [STRANGER, 'http://[::1]:3000', { host: '[::1]:3000' }, 200],
  [STRANGER, 'https://shop.test:8443', { host: 'shop.test' }, 403],
  [STRANGER, 'https://shop.test', { host: 'shop.test:80' }, 403],
  [STRANGER, 'https://other.test', { host: 'shop.test', 'x-forwarded-host': 'other.test' }, 403],
  [PROXY, 'https://shop.test', { host: 'app:3000', 'x-forwarded-host': 'shop.test:443' }, 200],
  [PROXY, 'https://shop.test', { host: 'shop.test', 'x-forwarded-proto': 'https' }, 200],
  [PROXY, 'http://shop.test', { host: 'shop.test', 'x-forwarded-proto': 'https' }, 403],
])('from %s, a write by %s with %j is answered %i', async (peer, origin, headers, status) => {
  expect((await post(peer, { ...headers, origin })).statusCode).toBe(status);
});

describe('a request id', () => {
  const idOf = async (...request: Parameters<typeof post>) =>
    (await post(...request)).headers['x-request-id'];

  test('is in the answer and in each of its log lines, and is never repeated', async () => {
    const reqId = await idOf(STRANGER, {}, '/fault/1');

    expect(reqId).toMatch(UUID);
    expect(logLines).toMatchObject([
      { reqId, msg: 'request failed' },
      { reqId, msg: 'request' },
    ]);
    expect(await idOf(STRANGER)).not.toBe(reqId);
  });

  test('is in an answer that no route gave', async () => {
    expect(await idOf(STRANGER, {}, '/fault/%E0%A4')).toMatch(UUID);
    expect(await idOf(STRANGER, { origin: 'https://other.test' })).toMatch(UUID);
  });

  test('is taken from a trusted proxy', async () => {
    expect(await idOf(PROXY, { 'x-request-id': 'from-the-proxy' })).toBe('from-the-proxy');
  });

  test.each([
    [STRANGER, 'from-a-stranger'],
    [PROXY, 'two words "quoted"'],
    [PROXY, 'x'.repeat(65)],
    [PROXY, '1'],
  ])('from %s is not taken if it is %s', async (peer, id) => {
    expect(await idOf(peer, { 'x-request-id': id })).toMatch(UUID);
  });
});

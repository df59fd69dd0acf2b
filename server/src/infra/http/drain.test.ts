import { once } from 'node:events';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import Fastify from 'fastify';
import { prepareDrain } from './drain';

/** More than the kernel's buffers hold, so that most of it is unsent when the drain begins. */
const LARGE_BYTES = 32 * 1024 * 1024;

test('a drain finishes the answers under way, and closes every connection', async () => {
  const app = Fastify();
  app.get('/quick', () => 'quick');
  app.get('/large', () => Buffer.alloc(LARGE_BYTES, 'x'));
  const slowArrived = new Promise<(body: string) => void>((arrive) => {
    app.get('/slow', () => new Promise((answer) => arrive(answer)));
  });
  const drain = prepareDrain(app);
  await app.listen({ host: '127.0.0.1', port: 0 });
  const { port } = app.server.address() as net.AddressInfo;

  async function connect(path?: string): Promise<net.Socket> {
    const socket = net.connect(port, '127.0.0.1');
    await once(socket, 'connect');
    if (path) socket.write(`GET ${path} HTTP/1.1\r\nHost: shop\r\n\r\n`);
    return socket;
  }
  const unused = await connect();
  const idle = await connect('/quick');
  const large = await connect('/large');
  const slow = await connect('/slow');
  await Promise.all([once(idle, 'readable'), once(large, 'readable')]);
  const answerSlow = await slowArrived;

  const drained = drain();
  expect(await text(unused)).toBe('');
  expect(await text(idle)).toMatch(/quick$/);
  await expect(connect()).rejects.toMatchObject({ code: 'ECONNREFUSED' });

  answerSlow('slow');
  expect(await text(slow)).toMatch(/^HTTP\/1.1 200.*connection: close.*slow$/is);
  expect((await text(large)).split('\r\n\r\n')[1].length).toBe(LARGE_BYTES);
  await drained;
});

test('a request on a kept connection as the drain begins is answered, and told to close', async () => {
  const app = Fastify().get('/late', () => 'late');
  const drain = prepareDrain(app, 60_000);
  await app.listen({ host: '127.0.0.1', port: 0 });
  const socket = net.connect((app.server.address() as net.AddressInfo).port, '127.0.0.1');
  await once(app.server, 'connection');

  const drained = drain();
  socket.write('GET /late HTTP/1.1\r\nHost: shop\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200.*connection: close.*late$/is);
  await drained;
});

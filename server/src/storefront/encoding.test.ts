import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createBrotliDecompress, createGunzip } from 'node:zlib';
import { streamPage } from './encoding';

const exchangeFor = (accepted) => ({
  request: { headers: { 'accept-encoding': accepted } },
  reply: { header: () => undefined },
});

test.each([
  ['br', createBrotliDecompress],
  ['gzip', createGunzip],
  ['identity', () => new PassThrough()],
])("in %s, a page's opening arrives before its data is ready", async (accepted, createDecoder) => {
  let finish;
  const ending = new Promise((resolve) => (finish = resolve));
  const received = streamPage(exchangeFor(accepted), '开头', () => ending).pipe(createDecoder());

  await once(received, 'readable');
  expect(String(received.read())).toBe('开头');
  finish('结尾');
  expect(await text(received)).toBe('结尾');
});

test('a page whose ending fails is cut off, not left open', async () => {
  const page = streamPage(exchangeFor(''), '开头', () => Promise.reject(new Error('lost')));
  await expect(text(page)).rejects.toMatchObject({ cause: { message: 'lost' } });
});

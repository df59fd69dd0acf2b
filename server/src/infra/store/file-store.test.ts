import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { checkFileStore, openFileStore, readConfig } from '..';

const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'yaohang-store-'));
const objects = new Map();

const bucket = http.createServer(async (request, response) => {
  const { method, url, headers } = request;
  const isSigned = /^AWS4-HMAC-SHA256 Credential=key-id\/\d{8}\/cn-north-1\/s3\//.test(
    headers.authorization,
  );
  if (!isSigned) return response.writeHead(403).end();

  if (url.startsWith('/forgetful/')) return response.end();
  if (!url.startsWith('/shop/')) return response.writeHead(404).end();
  if (method === 'PUT') objects.set(url, await buffer(request));
  if (method === 'DELETE') objects.delete(url);
  response.writeHead(method === 'GET' && !objects.has(url) ? 404 : 200);
  response.end(method === 'GET' ? objects.get(url) : '');
});

beforeAll(() => new Promise((resolve) => bucket.listen(0, '127.0.0.1', resolve)));
afterAll(() => {
  bucket.closeAllConnections();
  bucket.close();
  fs.rmSync(DATA_DIR, { recursive: true });
});

const inFolder = () => openFileStore(readConfig({ DATA_DIR }));
const bucketConfig = (name = 'shop', S3_ACCESS_KEY_ID = 'key-id') =>
  readConfig({
    S3_URL: `http://127.0.0.1:${bucket.address().port}/${name}/`,
    S3_REGION: 'cn-north-1',
    S3_ACCESS_KEY_ID,
    S3_SECRET_ACCESS_KEY: 'secret',
  });
const inBucket = (keyId?: string) => openFileStore(bucketConfig('shop', keyId));

test.each([
  ['a folder', inFolder],
  ['a bucket', inBucket],
])('%s keeps bytes by key until they are removed', async (_, open) => {
  const store = open();
  await store.put('a/b.bin', Buffer.from([0, 255, 13, 10]));
  expect([...(await store.get('a/b.bin'))]).toEqual([0, 255, 13, 10]);

  await store.remove('a/b.bin');
  await store.remove('a/b.bin');
  expect(await store.get('a/b.bin')).toBeUndefined();
});

test('a key cannot leave the folder', async () => {
  await expect(inFolder().get('../lock')).rejects.toThrow('leaves the store');
});

test('a bucket that refuses is an error, not a missing file', async () => {
  await expect(inBucket('other').get('a/b.bin')).rejects.toThrow('403');
});

describe('the check at start', () => {
  test('passes a bucket that works, and leaves nothing in it', async () => {
    await checkFileStore(bucketConfig());
    expect(objects.size).toBe(0);
  });

  test.each([
    ['shop', 'other', /HTTP 403.*S3_ACCESS_KEY_ID/],
    ['missing', 'key-id', /HTTP 404.*S3_URL/],
    ['forgetful', 'key-id', /读不回来.*S3_URL/],
  ])('names the setting for the bucket %s and the key %s', async (name, keyId, message) => {
    await expect(checkFileStore(bucketConfig(name, keyId))).rejects.toThrow(message);
  });

  test('names S3_URL for a bucket that cannot be reached', async () => {
    const config = bucketConfig();
    config.bucket.url = config.bucket.url.replace('http:', 'https:');
    await expect(checkFileStore(config)).rejects.toThrow('无法连接存储桶，请检查设置 S3_URL');
  });

  test('names DATA_DIR for a folder that cannot be written', async () => {
    const file = path.join(DATA_DIR, 'a-file');
    fs.writeFileSync(file, '');
    await expect(checkFileStore(readConfig({ DATA_DIR: file }))).rejects.toThrow('DATA_DIR');
  });
});

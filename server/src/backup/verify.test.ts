import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import zlib from 'node:zlib';
import { zipSync } from 'fflate';
import { writeArchive } from './archive';
import { fileEntry, manifestEntry, rowsEntry } from './layout';
import { useScratch } from './testing/places';
import { withVerifiedBackup } from './verify';

const scratch = useScratch();
const FILE = scratch('shop.tar.gz');

async function write(changes = {}, ...more) {
  const manifest = manifestEntry({
    format: 1,
    createdAt: '2027-03-01T02:00:00.000Z',
    migrations: ['001-foundations'],
    tables: [{ name: 'shop', columns: ['kind'] }],
    sequences: [],
    ...changes,
  });
  const rows = rowsEntry('shop', 1, ['["real"]']);
  await writeArchive(FILE, [manifest, rows, fileEntry('uploads/a.pdf', Buffer.of()), ...more]);
  return fs.readFileSync(FILE);
}

const open = () => withVerifiedBackup(FILE, async ({ manifest }) => manifest);
const expectRefusal = (cause) => expect(open()).rejects.toThrow(cause);

test('a backup is a tar.gz that ordinary tools read', async () => {
  await write();
  const names = execFileSync('tar', ['-tzf', FILE], { encoding: 'utf8' });

  expect(names).toBe('manifest.json\ntables/shop/000001.jsonl\nfiles/uploads/a.pdf\n');
  expect(await open()).toMatchObject({ migrations: ['001-foundations'] });
});

test('a change to any byte, or a cut at any length, is refused', async () => {
  const good = await write();
  for (const [index, byte] of good.entries()) {
    fs.writeFileSync(FILE, good.with(index, byte ^ 1));
    await expectRefusal('已损坏');
    fs.writeFileSync(FILE, good.subarray(0, index));
    await expectRefusal('已损坏');
  }
});

test.each([
  ['nothing', () => '', '文件是空的'],
  ['text', () => '商品编码,商品名称\n', '不是 yaohang backup'],
  ['a zip', () => zipSync({ 'manifest.json': Buffer.from('{}') }), '不是 yaohang backup'],
  ['a repacked backup', (good) => zlib.gzipSync(zlib.gunzipSync(good)), '重新打包'],
  ['a backup and a line end', (good) => Buffer.concat([good, Buffer.from('\n')]), '校验和不符'],
])('a file of %s is refused', async (_, change, cause) => {
  fs.writeFileSync(FILE, change(await write()));
  await expectRefusal(cause);
});

test.each([
  [{ format: 2, tables: 'in another shape' }, '更新版本'],
  [{ migrations: ['001-foundations', '002-later'] }, '更新版本'],
  [{ migrations: [] }, '清单的内容有误'],
  [{ tables: [] }, '清单中没有表 shop'],
])('a manifest with %j is refused', async (changes, cause) => {
  await write(changes);
  await expectRefusal(cause);
});

test.each([
  'files/../lock',
  'files/uploads/../../lock',
  'files//lock',
  'files/..\\lock',
  'files/%2e%2e/lock',
  'files/a?acl',
  '../lock',
])('an entry named %s is refused', async (name) => {
  await write({}, { name, bytes: Buffer.from('x') });
  await expectRefusal('不应有条目');
});

import fs from 'node:fs';
import { sql } from 'kysely';
import sharp from 'sharp';
import { backUp } from '.';
import { createApp, openServices } from '../app';
import { inTransaction, readConfig } from '../infra';
import { migrate, migrateWithin } from '../migrations';
import { reconcile } from '../reconciliation';
import { claimKind } from '../settings';
import { Client, DEPLOY_TOKEN, deployer, paidOrder, PASSWORD } from '../testing';
import { sampleBuild, useTestShop } from '../testing';
import { readMigrations } from './catalogue';
import { contentsOf, filesIn } from './testing/contents';
import { useBlankSite, useScratch } from './testing/places';

const shop = useTestShop({ environment: { DEPLOY_TOKEN } });
const site = useBlankSite();
const scratch = useScratch();
const GOOD = scratch('good.tar.gz');

let buyer, goodsId, orderId, photoUrl;
beforeAll(async () => {
  await inTransaction(shop.db, (trx) => claimKind(trx, 'real', 'DATA_DIR'));
  buyer = await shop.addBuyer({ balance: 10_000_000 });
  goodsId = await shop.addGoods({ stock: 10_000 });
  orderId = await paidOrder(buyer, [goodsId, 2]);

  const admin = await shop.addStaff('administrator');
  const photo = sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } });
  const bytes = await photo.png().toBuffer();
  photoUrl = (await admin.upload('POST /api/admin/uploads/goods-photo', bytes, 'a.png')).data.url;
  await admin.upload('POST /api/admin/imports', '商品编码\nA1', 'goods.csv');
  await deployer(shop.visitor()).publish(sampleBuild('mf-extra'));
  await sql`delete from ban_rules where id = 1`.execute(shop.db);
  await backUp(shop.services, GOOD);
});

const faultsOf = async (db) => (await reconcile(db)).flatMap(({ faults }) => faults);
const withStore = (changes) => ({
  ...shop.services,
  store: { ...shop.services.store, ...changes },
});

test('a restored shop has every row and file, and trades on', async () => {
  await site.restoreFrom(GOOD);

  expect(await contentsOf(site.db)).toEqual(await contentsOf(shop.db));
  const files = filesIn(site.environment.DATA_DIR);
  expect(files).toEqual(filesIn(shop.services.config.dataDir));
  expect(Object.keys(files).sort().join()).toMatch(
    /imports\/.*releases\/mf-extra\/.*uploads\/small-/,
  );
  const statistics = sql`select from pg_stats where tablename = 'orders' and attname = 'id'`;
  expect((await statistics.execute(site.db)).rows).toHaveLength(1);

  const services = openServices(site.db, readConfig(site.environment), () => shop.now);
  const log = { write: () => undefined };
  const app = await createApp({ ...services, packageRoot: process.cwd(), isDemo: false, log });
  const again = new Client(app);
  await again.call('POST /api/user/login', { username: buyer.username, password: PASSWORD });
  expect(await paidOrder(again, [goodsId, 1])).toBe(orderId + 1);
  expect((await again.request(photoUrl)).statusCode).toBe(200);
  await app.close();

  expect(await faultsOf(site.db)).toEqual([]);
  await expect(sql`delete from stock_ledger`.execute(site.db)).rejects.toThrow('not allowed');
});

test('only its owner can read a backup', () => {
  expect(fs.statSync(GOOD).mode & 0o777).toBe(0o600);
});

test('a database that holds any table is refused and left as it was', async () => {
  await sql`create table notes as select 'mine' as note`.execute(site.db);
  const before = await contentsOf(site.db);

  await expect(site.restoreFrom(GOOD)).rejects.toThrow('数据库不是空的');
  expect(await contentsOf(site.db)).toEqual(before);
  expect(filesIn(site.environment.DATA_DIR)).toEqual({});
});

test('a restore that stops after the rows leaves a database that the next one accepts', async () => {
  const full = { ...site.store, put: () => Promise.reject(new Error('disk full')) };
  await expect(site.restoreFrom(GOOD, full)).rejects.toThrow('disk full');

  await site.restoreFrom(GOOD);
  expect(await contentsOf(site.db)).toEqual(await contentsOf(shop.db));
});

test.each([
  ['a store that fails', { get: () => Promise.reject(new Error('store down')) }, 'store down'],
  ['the wrong store', { get: async () => undefined }, '存储中缺少文件 uploads/'],
])('a backup from %s leaves the earlier one, and nothing else', async (_, store, cause) => {
  const [before, names] = [fs.readFileSync(GOOD), fs.readdirSync(scratch(''))];

  await expect(backUp(withStore(store), GOOD)).rejects.toThrow(cause);
  expect(fs.readFileSync(GOOD).equals(before)).toBe(true);
  expect(fs.readdirSync(scratch(''))).toEqual(names);
});

test('an interrupted backup leaves no file', async () => {
  const names = fs.readdirSync(scratch(''));
  const stop = new AbortController();
  const get = (key) => shop.services.store.get(key).finally(() => stop.abort());

  const backingUp = backUp(withStore({ get }), scratch('stopped'), { signal: stop.signal });
  await expect(backingUp).rejects.toThrow('aborted');
  expect(fs.readdirSync(scratch(''))).toEqual(names);
});

test('on request, a shop that has lost a file is backed up without it', async () => {
  const lost = `uploads/${photoUrl.split('/').at(-1)}`;
  const get = async (key) => (key === lost ? undefined : shop.services.store.get(key));

  const summary = await backUp(withStore({ get }), scratch('rest'), { allowMissingFiles: true });
  expect(summary.missingKeys).toEqual([lost]);
});

test('a database is backed up only if it holds a shop that this release knows', async () => {
  const file = scratch('none');
  await expect(site.backUpTo(file)).rejects.toThrow('没有可备份的商城');
  await migrate(site.db);
  await expect(site.backUpTo(file)).rejects.toThrow('没有可备份的商城');
  await sql`insert into kysely_migration values ('999-later', '2099')`.execute(site.db);
  await expect(site.backUpTo(file)).rejects.toThrow('更新版本');
  expect(fs.existsSync(file)).toBe(false);
});

test('an older shop is backed up unmigrated, and restored up to date', async () => {
  await migrateWithin(site.db, '005-content');
  await sql`
    update shop set kind = 'demo';
    update article_categories set name = '旧栏目' where id = 1;
    alter table shop add memo text;
    create table by_hand (id serial);
    insert into by_hand default values
  `.execute(site.db);
  await site.backUpTo(scratch('old'));
  expect((await readMigrations(site.db)).at(-1)).toBe('005-content');

  await site.empty();
  const { leftOut } = await site.restoreFrom(scratch('old'));

  expect(leftOut).toEqual(['by_hand', 'shop.memo']);
  expect(await readMigrations(site.db)).toEqual(await readMigrations(shop.db));
  const { rows } = await sql`
    select kind, name, exists (select from ban_rules) as "isSeededLater"
    from shop, article_categories where id = 1
  `.execute(site.db);
  expect(rows).toEqual([{ kind: 'demo', name: '旧栏目', isSeededLater: true }]);
});

// The embedded database has one connection, which a backup keeps to itself.
(TEST_POSTGRES_URL ? test : test.skip)('a backup among sales is of one moment', async () => {
  const before = await contentsOf(shop.db);
  let sale;
  // The backup reads the clock once it has its snapshot, and before it reads any table.
  function clock() {
    sale = paidOrder(buyer, [goodsId, 1]);
    return shop.now;
  }
  const db = shop.db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      await sale;
      return result;
    },
  });

  await backUp({ ...shop.services, db, clock }, scratch('busy'));
  await site.restoreFrom(scratch('busy'));

  expect(await contentsOf(shop.db)).not.toEqual({ ...before, sequences: expect.anything() });
  expect(await contentsOf(site.db)).toEqual({ ...before, sequences: expect.anything() });
  expect(await faultsOf(site.db)).toEqual([]);
});

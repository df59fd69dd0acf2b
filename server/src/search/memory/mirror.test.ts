import fc from 'fast-check';
import { sql } from 'kysely';
import { goodsWhere, recordSales, saveGoods, viewpointOf } from '../../catalog';
import { inTransaction } from '../../infra';
import { useTestShop } from '../../testing';
import { readSelection } from '../filters';
import { mostRelevant } from '../relevance';
import { changesSince, currentSnapshot } from './changes';
import { firstHitsInMemory } from './first-hits';
import { currentWordIndex, mirrorCatalogue } from './mirror';

const shop = useTestShop();
const faults = [];
let mirror;

beforeAll(async () => {
  await shop.addGoods({ name: '早已上架的丹参片' });
  mirror = mirrorCatalogue(shop.db, (fault) => faults.push(fault));
  await mirror.loaded;
});
afterEach(() => expect(faults).toEqual([]));

const totalOf = async (word) => (await currentWordIndex(shop.db)).find(word, 1).total;

async function change(id, changes) {
  const [goods] = await goodsWhere(shop.db, 'id', [id]);
  await saveGoods(shop.db, [{ ...goods, ...changes }]);
}

test('follows what is added, renamed and delisted', async () => {
  expect(await totalOf('丹参')).toBe(1);
  const id = await shop.addGoods({ name: '复方丹参滴丸' });
  expect(await totalOf('丹参')).toBe(2);
  await change(id, { name: '三七片' });
  expect([await totalOf('丹参'), await totalOf('三七')]).toEqual([1, 1]);
  await change(id, { status: 'delisted' });
  expect(await totalOf('三七')).toBe(0);
});

test('finds the letters of a code, and leaves its digits to the database', async () => {
  await shop.addGoods({ code: '甲类-1' });
  expect(await totalOf('甲类')).toBe(1);
  expect((await currentWordIndex(shop.db)).find('类-1', 1)).toBeUndefined();
});

test('sees a transaction that was under way at the last look', async () => {
  const id = await shop.addGoods();
  const { rows } = await sql`select changed_in::text from goods where id = ${id}`.execute(shop.db);
  const own = Number(rows[0].changed_in);
  const idsSince = async (snapshot) =>
    (await changesSince(shop.db, snapshot)).goods.map((goods) => goods.id);

  expect(await idsSince(`${own}:${own + 1}:${own}`)).toEqual([id]);
  expect(await idsSince(await currentSnapshot(shop.db))).toEqual([]);
  expect(await changesSince(shop.db, '9000000000:9000000000:')).toBeUndefined();
});

test('gives the pages that the database gives', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'阿胶重行参k'), minLength: 1, maxLength: 4 });
  const product = fc.record({
    name: text,
    manufacturer: text,
    specification: text,
    code: fc.constantFrom('ej', 'zx1', '2aj3', 'k', '参4k', 'e5j'),
    stock: fc.constantFrom(0, 5, 5, 5),
    units: fc.nat(3),
  });
  const usedCodes = new Set();
  for (const { units, code, ...goods } of fc.sample(product, { seed: 1, numRuns: 60 })) {
    const ownCode = usedCodes.has(code) ? code + usedCodes.size : code;
    usedCodes.add(ownCode);
    const goods_id = await shop.addGoods({ ...goods, code: ownCode });
    // A look in between, so that the sale has to be noticed by itself.
    await currentWordIndex(shop.db);
    await inTransaction(shop.db, (trx) => recordSales(trx, [{ goods_id, units }]));
  }

  const viewpoint = await viewpointOf({ ...shop.context, buyer: undefined });
  const spoken = fc.constantFrom(
    'ej',
    'aj',
    'ejiao',
    'jiao',
    'iao',
    'chong',
    'xingk',
    'zx',
    'shen',
  );
  const paging = fc.record({
    page: fc.integer({ min: 1, max: 3 }),
    page_size: fc.constantFrom(2, 9),
  });
  const idsOf = ({ total, list }) => [total, list.map(({ id }) => id)];
  let answered = 0;

  await fc.assert(
    fc.asyncProperty(fc.oneof(text, spoken), paging, async (keywords, page) => {
      const { search, goods } = await readSelection(viewpoint, { keywords, type: 1 });
      const found = await firstHitsInMemory(viewpoint, search, page);
      if (!found) return;
      answered += 1;
      expect(idsOf(found)).toEqual(idsOf(await mostRelevant(viewpoint, goods(), search, page)));
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(answered).toBeGreaterThan(75);
});

test('is not asked once it is closed', async () => {
  await mirror.close();
  expect(await currentWordIndex(shop.db)).toBeUndefined();
});

import { LIMITS, SELF_SERVICE_LIMITS } from '@yaohang/shared/contract';
import { BLANK_GOODS, saveGoods } from '../catalog';
import { DAY_MS, insertMany } from '../infra';
import { countQueries } from '../testing';
import { ownCodesOf } from '.';
import { cartNumbers, commit, HAYAO, lineFor, preview, rowsOf } from './testing/lists';
import { SHIYAO, useListShop } from './testing/lists';

const { shop, addDrug } = useListShop();

const idsOf = (goods) => goods.map(({ id }) => id);

describe('a commit', () => {
  it('sums duplicates, names what no longer fits, and happens once', async () => {
    const buyer = await shop.addBuyer();
    const [twice, scarce] = [await shop.addGoods(), await shop.addGoods({ stock: 3 })];
    const gone = await shop.addGoods({ status: 'delisted' });
    const lines = [twice, scarce, twice, gone, 999_999].map((goods_id) => {
      return { goods_id, number: 4, own_code: `K${goods_id}` };
    });

    const [first, second] = await Promise.all([1, 2].map(() => commit(buyer, lines, 'click')));
    expect(first.lines).toMatchObject([
      { goods_id: twice, wanted: 8, added: 8, problem: null },
      { goods_id: scarce, added: 3, problem: '库存不足，现有 3 盒' },
      { goods_id: gone, added: 0, problem: '商品已下架' },
      { added: 0, problem: '商品不存在' },
    ]);
    expect(second).toEqual(first);
    expect(await cartNumbers(buyer)).toEqual([
      [twice, 8],
      [scarce, 3],
    ]);
  });

  it('takes all 1,000 rows of the longest list', async () => {
    const buyer = await shop.addBuyer();
    const id = await addDrug('格列吡嗪胶囊', { stock: 1000 });
    const list = Array.from({ length: 1000 }, (_, index) => [
      '格列吡嗪胶囊',
      '',
      '',
      1,
      `L${index}`,
    ]);

    const rows = await rowsOf(buyer, ...list);
    expect(rows.at(-1).duplicates).toHaveLength(20);
    await commit(
      buyer,
      rows.map((row) => lineFor(row)),
    );
    expect(await cartNumbers(buyer)).toEqual([[id, 1000]]);
  });

  it('says when the cart is full, before and after', async () => {
    const buyer = await shop.addBuyer();
    const fillers = Array.from({ length: LIMITS.cartLines }, (_, index) => {
      return { ...BLANK_GOODS, code: `F${index}`, name: '棉签' };
    });
    const lines = [...(await saveGoods(shop.db, fillers)).values()].map((goods_id) => {
      return { company_id: buyer.companyId, goods_id, number: 1 };
    });
    await insertMany(shop.db, 'cart_lines', lines);
    await addDrug('吉非罗齐胶囊');

    const { rows, notes } = await preview(buyer, ['吉非罗齐胶囊', '', '', 1]);
    expect(notes).toEqual([expect.stringContaining('只能再加入 0 种')]);
    expect((await commit(buyer, [lineFor(rows[0])])).lines).toMatchObject([
      { added: 0, problem: '购物车最多 1000 种商品' },
    ]);
  });
});

describe('a company’s memory', () => {
  it('answers a respelled list with the earlier choices, for that company alone', async () => {
    const [buyer, stranger] = [await shop.addBuyer(), await shop.addBuyer()];
    await addDrug('阿奇霉素胶囊');
    const picked = await addDrug('阿奇霉素胶囊', { manufacturer: HAYAO });
    const searched = await addDrug('复方氨酚烷胺胶囊');
    const list = (specification) => [
      ['阿奇霉素胶囊', specification, '', 2],
      ['感冒药', '', '', 3],
    ];

    const rows = await rowsOf(buyer, ...list('0.25g*24粒'));
    await commit(buyer, [lineFor(rows[0], picked), lineFor(rows[1], searched)]);

    const again = await rowsOf(buyer, ...list('250mg×24粒'));
    expect(again).toMatchObject([
      { status: 'matched', goods: { id: picked }, matched_by: 'choice', notices: [] },
      { goods: { id: searched }, notices: [expect.stringContaining('按上次的选择')] },
    ]);
    const statuses = async (client) =>
      (await rowsOf(client, ...list('0.25g*24粒'))).map((row) => row.status);
    expect(await statuses(stranger)).toEqual(['ambiguous', 'missing']);

    const { spelling } = again[0];
    await stranger.call('POST /api/cart/import/forget', { spelling });
    expect(await statuses(buyer)).toEqual(['matched', 'matched']);
    await buyer.call('POST /api/cart/import/forget', { spelling });
    expect(await statuses(buyer)).toEqual(['ambiguous', 'matched']);
  });

  it('puts an own code before ours, and drops it for a row that names other goods', async () => {
    const buyer = await shop.addBuyer();
    await addDrug('替硝唑胶囊', { code: '2002' });
    const [first, reused] = [await addDrug('头孢拉定胶囊'), await addDrug('头孢克洛胶囊')];
    const rowFor = async (name) => (await rowsOf(buyer, [name, '', '', 1, '2002']))[0];

    await commit(buyer, [lineFor(await rowFor('头孢拉定胶囊'))]);
    expect(await rowFor('')).toMatchObject({ goods: { id: first }, matched_by: 'own_code' });

    const row = await rowFor('头孢克洛胶囊');
    expect(row).toMatchObject({ goods: { id: reused }, matched_by: 'text' });
    expect(idsOf(row.candidates)).toContain(first);

    shop.passTime(DAY_MS);
    await commit(buyer, [lineFor(row)]);
    const codes = await ownCodesOf(shop.db, buyer.companyId, [first, reused]);
    expect([...codes]).toEqual([[reused, '2002']]);
  });

  it('asks again when a row has changed under its code in a way that cannot be checked', async () => {
    const buyer = await shop.addBuyer();
    const id = await addDrug('阿昔洛韦胶囊', { manufacturer: '' });
    const rowFor = async (maker) => (await rowsOf(buyer, ['阿昔洛韦胶囊', '', maker, 1, 'A9']))[0];

    await commit(buyer, [lineFor(await rowFor(''))]);
    expect(await rowFor(HAYAO)).toMatchObject({
      status: 'missing',
      candidates: [{ id, differences: ['maker'] }],
      notices: [expect.stringContaining('该编码上次对应')],
    });
  });

  it('keeps a substitute for the spelling it was chosen for, unless it was for once', async () => {
    const buyer = await shop.addBuyer();
    const substitute = await addDrug('加巴喷丁胶囊');
    const rowFor = async (specification) =>
      (await rowsOf(buyer, ['加巴喷丁胶囊', specification, HAYAO, 1, 'G7']))[0];
    const line = lineFor(await rowFor('0.25g*24粒'), substitute);

    await commit(buyer, [{ ...line, remember: false }]);
    expect((await rowFor('0.25g*24粒')).status).toBe('missing');

    await commit(buyer, [line]);
    await commit(buyer, [lineFor(await rowFor('0.25g*24粒'))]);
    expect(await rowFor('0.25g*24粒')).toMatchObject({ goods: { id: substitute } });
    expect((await rowFor('0.1g*24粒')).status).toBe('missing');
  });

  it('does not turn an accepted match into a choice', async () => {
    const buyer = await shop.addBuyer();
    const row = ['塞来昔布胶囊', '', '', 1];
    await addDrug('塞来昔布胶囊');
    await commit(buyer, [lineFor((await rowsOf(buyer, row))[0])]);
    await addDrug('塞来昔布胶囊', { manufacturer: HAYAO });
    expect(await rowsOf(buyer, row)).toMatchObject([{ status: 'ambiguous' }]);
  });
});

test('missing rows become purchase requests, once each and within the allowance', async () => {
  const buyer = await shop.addBuyer();
  const ask = (lines) => buyer.call('POST /api/cart/import/requests', { lines });
  const line = { name: '利伐沙班片', ypgg: '10mg', unit: '件', number: 2 };

  expect(await ask([line, line])).toEqual({ outcomes: ['made', 'made'], problem: null });
  const { outcomes: again } = await ask([line, line, { ...line, unit: '盒', number: 30 }]);
  expect(again).toEqual(['updated', 'updated', 'updated']);
  expect((await buyer.call('GET /api/user/buy')).list).toMatchObject([
    { name: '利伐沙班片', number: 4, note: '来自缺货清单，单位：件，另要 30 盒' },
  ]);

  const many = Array.from({ length: SELF_SERVICE_LIMITS.requestsPerDay }, (_, index) => {
    return { name: `新药${index}`, number: 1 };
  });
  const { outcomes, problem } = await ask(many);
  expect(outcomes.slice(-2)).toEqual(['made', 'over_limit']);
  expect(problem).toContain('每天最多提交 200 条求购');
});

test('a list of 60 rows makes as many queries as one of 3, from preview to cart', async () => {
  const list = [];
  for (let count = 1; count <= 20; count++) {
    const specification = `${count}mg*24粒`;
    await addDrug('缬沙坦胶囊', { specification });
    await addDrug('缬沙坦胶囊', { specification, manufacturer: HAYAO });
    for (const maker of [SHIYAO, '', '云南白药集团']) {
      list.push(['缬沙坦胶囊', specification, maker, 1, `V${list.length}`]);
    }
  }

  async function queriesFor(rowCount) {
    const buyer = await shop.addBuyer();
    return countQueries(async () => {
      const rows = await rowsOf(buyer, ...list.slice(0, rowCount));
      const lines = rows.map((row) => lineFor(row, row.candidates[0]?.id));
      await commit(buyer, lines);
    });
  }
  const [few, many] = [await queriesFor(3), await queriesFor(60)];
  expect(few).toBeGreaterThan(0);
  expect(many).toBe(few);
});

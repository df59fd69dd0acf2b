import { LIMITS } from '@yaohang/shared/contract';
import { BLANK_GOODS, saveGoods } from '../catalog';
import { DAY_MS, insertMany } from '../infra';
import { addActivity, addCombination, addDeal, cartOf, order, orderCart } from '../testing';
import { tryToAdd, tryToAddSets, useTestShop } from '../testing';

const shop = useTestShop();

let buyer;
beforeEach(async () => {
  buyer = await shop.addBuyer();
});

const linesOf = (pairs) => pairs.map(([goods_id, number]) => ({ goods_id, number }));
const save = async (name, ...pairs) =>
  (await buyer.call('POST /api/saved_lists', { name, lines: linesOf(pairs) })).id;
const show = async (id) => (await buyer.call('GET /api/saved_lists/:id', { id })).lines;
const summaries = async () => (await buyer.call('GET /api/saved_lists')).list;
const preview = (id, numbers?) => buyer.call('GET /api/cart/reorder/:id', { id, numbers });
const change = (id, fields) =>
  shop.db.updateTable('goods').set(fields).where('id', '=', id).execute();
const inCart = async () => (await cartOf(buyer)).data.map((line) => [line.goods.id, line.number]);

describe('a saved list', () => {
  it('shows today’s price at each number beside the price when it was saved', async () => {
    const [dearer, tiered] = [await shop.addGoods(), await shop.addGoods({ ladder: [[10, 900]] })];
    const id = await save('每周补货', [dearer, 2], [tiered, 4], [dearer, 3]);
    await change(dearer, { price: 1250 });

    const edit = { id, goods_id: tiered, number: 10 };
    const { lines } = await buyer.call('POST /api/saved_lists/:id/edit', edit);

    expect(lines).toMatchObject([
      { number: 5, addable: 5, price: '12.50', before: { price: '10.00', number: 5 } },
      { number: 10, price: '9.00', price_source: 'ladder', before: { price: '10.00', number: 4 } },
    ]);
  });

  it('foretells what adding it does, and why a line cannot be bought', async () => {
    const packed = await shop.addGoods({ pack_multiple: 10 });
    const short = await shop.addGoods({ stock: 5 });
    const gone = await shop.addGoods({ stock: 0 });
    const pairs = [
      [packed, 12],
      [short, 8],
      [gone, 1],
    ];
    const id = await save('每周补货', ...pairs);
    await tryToAdd(buyer, short, 2);

    const lines = await show(id);
    const added = await buyer.call('POST /api/cart/quick_add', { params: linesOf(pairs) });

    expect(lines).toMatchObject([
      { addable: 20, problem: '须按中包装 10 盒的整数倍购买' },
      { addable: 3, in_cart: 2, problem: '库存不足，现有 5 盒（购物车中已有 2）' },
      { addable: 0, problem: '暂时缺货', price: '10.00' },
    ]);
    expect(added.lines).toMatchObject(
      lines.map(({ addable, problem }) => ({ added: addable, problem })),
    );
  });

  it('takes more lines, and saving the same again does not double them', async () => {
    const [first, second] = [await shop.addGoods(), await shop.addGoods({ name: '板蓝根颗粒' })];
    const id = await save('每周补货', [first, 2]);
    await change(first, { price: 1100 });
    const more = { id, lines: [second, first].map((goods_id) => ({ goods_id, number: 6 })) };

    await buyer.call('POST /api/saved_lists/:id/add', more);
    await buyer.call('POST /api/saved_lists/:id/add', more);

    expect(await show(id)).toMatchObject([
      { goods: { id: first }, number: 6, before: { price: '11.00' } },
      { goods: { id: second }, number: 6 },
    ]);
    expect(await summaries()).toMatchObject([
      { line_count: 2, first_names: ['维生素C片', '板蓝根颗粒'] },
    ]);
  });

  it('is summed up by different names, in the order of its lines', async () => {
    const pairs = [];
    for (const name of ['维生素C片', '维生素C片', '维生素C片', '板蓝根颗粒']) {
      pairs.push([await shop.addGoods({ name }), 1]);
    }
    await save('每周补货', ...pairs);

    expect(await summaries()).toMatchObject([
      { line_count: 4, first_names: ['维生素C片', '板蓝根颗粒'] },
    ]);
  });

  it('is renamed, emptied and deleted', async () => {
    const goods_id = await shop.addGoods();
    const id = await save('每周补货', [goods_id, 2]);
    await save('月初备货');
    const rename = (name) => buyer.send('POST /api/saved_lists/:id/rename', { id, name });

    expect((await rename(' 月初备货 ')).message).toContain('已有名为“月初备货”的清单');
    expect((await rename('每周补货')).status).toBe(200);
    await rename("<b>'冬季");
    shop.passTime(1000);
    await buyer.call('POST /api/saved_lists/:id/remove', { id, goods_ids: [goods_id] });
    expect(await summaries()).toMatchObject([{ name: "<b>'冬季", line_count: 0 }, {}]);

    const edit = await buyer.send('POST /api/saved_lists/:id/edit', { id, goods_id, number: 1 });
    expect(edit).toMatchObject({ status: 404, message: '该商品已不在清单中' });
    await buyer.call('POST /api/saved_lists/:id/delete', { id });
    expect(await summaries()).toMatchObject([{ name: '月初备货' }]);
  });

  it('is refused whole, with the cause', async () => {
    const goods = await shop.addGoods();
    const most = [goods, LIMITS.unitsPerLine];

    await expect(save(' ')).rejects.toThrow('请填写清单名称');
    await expect(save('长'.repeat(31))).rejects.toThrow('清单名称最多 30 个字');
    await expect(save('甲', [goods, 1], [999_999, 1])).rejects.toThrow('999999 的商品不存在');
    await expect(save('甲', most, most)).rejects.toThrow('维生素C片：数量合计不能超过');
    expect(await summaries()).toEqual([]);
  });

  it('is one of 50 at most, and holds 1,000 goods at most', async () => {
    const records = Array.from({ length: LIMITS.cartLines }, (_, index) => ({
      ...BLANK_GOODS,
      code: `MANY${index}`,
      name: '片',
    }));
    const ids = [...(await saveGoods(shop.db, records)).values()];
    const id = await save('全部', ...ids.map((goodsId) => [goodsId, 1]));
    const others = Array.from({ length: LIMITS.savedLists - 1 }, (_, index) => ({
      company_id: buyer.companyId,
      name: `清单 ${index}`,
      updated_at: shop.now,
    }));
    await insertMany(shop.db, 'saved_lists', others);

    const lines = [{ goods_id: await shop.addGoods(), number: 1 }];
    const { message } = await buyer.send('POST /api/saved_lists/:id/add', { id, lines });
    expect(message).toContain('最多 1000 种商品，存入后将有 1001 种');
    await expect(save('再一份')).rejects.toThrow('最多保存 50 份清单');
  });

  it('shows no price to a buyer who may not see one', async () => {
    buyer = await shop.addBuyer({ status: 'pending' });
    const id = await save('开业备货', [await shop.addGoods(), 1]);

    expect(await show(id)).toMatchObject([
      { price: null, before: null, addable: 0, problem: expect.stringContaining('资质审核') },
    ]);
  });
});

describe('a past order', () => {
  it('is priced for this buyer and number, and the cart then charges the same', async () => {
    const [agreed, tiered] = [await shop.addGoods(), await shop.addGoods({ ladder: [[10, 900]] })];
    const id = await order(buyer, [agreed, 2], [tiered, 10]);
    const contract = { company_id: buyer.companyId, goods_id: agreed, price: 950 };
    await shop.db.insertInto('contract_prices').values(contract).execute();
    const numbers = { [`g${agreed}`]: 2, [`g${tiered}`]: 9 };

    const { lines } = await preview(id, numbers);
    expect(await inCart()).toEqual([]);
    await buyer.call('POST /api/cart/reorder/:id', { id, numbers });

    const lineOf = (goodsId) => lines.find((line) => line.goods.id === goodsId);
    expect(lineOf(agreed)).toMatchObject({ price: '9.50', before: { price: '10.00' } });
    expect(lineOf(tiered)).toMatchObject({ price: '10.00', before: { price: '9.00', number: 10 } });
    expect((await cartOf(buyer)).data).toMatchObject(
      lines.map(({ price, addable }) => ({ price, number: addable })),
    );
  });

  it('adds only the chosen lines, and refuses one that it does not have', async () => {
    const [wanted, unwanted] = [await shop.addGoods(), await shop.addGoods()];
    const id = await order(buyer, [wanted, 2], [unwanted, 3]);
    const add = (numbers) => buyer.send('POST /api/cart/reorder/:id', { id, numbers });

    expect((await add({ [`g${wanted}`]: 1, g0: 1 })).message).toContain('不在该订单中');
    expect((await add({})).message).toContain('请选择要加入购物车的商品');
    expect((await add({ [`g${wanted}`]: 0 })).message).toContain('数量须为');
    await add({ [`g${wanted}`]: 4 });

    expect(await inCart()).toEqual([[wanted, 4]]);
  });

  it('keeps a deal’s price while the deal runs, and says when it has ended', async () => {
    const goods_id = await shop.addGoods();
    await tryToAdd(buyer, goods_id, 2, { goods_price_id: await addDeal(shop, { goods_id }) });
    const { id } = await orderCart(buyer);
    expect((await preview(id)).lines).toMatchObject([{ price: '8.00', remark: '仍可按秒杀购买' }]);

    shop.passTime(DAY_MS);

    expect((await preview(id)).lines).toMatchObject([
      { price: '10.00', before: { price: '8.00' }, remark: '原单的秒杀已不可购买，改按常规价' },
    ]);
  });

  it('offers a set whole, and names the gifts that are left out', async () => {
    const [goods, part] = [await shop.addGoods(), await shop.addGoods()];
    const gift = await shop.addGoods({ name: '医用棉签' });
    const tiers = [{ amount: 1000, goods_id: gift, number: 1, price: 0 }];
    await addActivity(shop, { kind: 'gift', tiers }, [goods]);
    const set = await addCombination(shop, 1500, [
      [part, 2],
      [gift, 1, true],
    ]);
    await tryToAdd(buyer, goods, 1);
    await tryToAddSets(buyer, set, 3);
    const { id } = await orderCart(buyer);
    await shop.db.updateTable('combinations').set({ price: 1600 }).where('id', '=', set).execute();

    const { lines, rewards } = await preview(id);
    await buyer.call('POST /api/cart/reorder/:id', { id, numbers: { [lines[1].key]: 2 } });

    expect(rewards).toEqual([{ kind: 'gift', name: '医用棉签', number: 1, bzdw: '盒' }]);
    expect(lines).toMatchObject([
      { goods: { id: goods }, combination: null },
      { combination: { id: set }, number: 3, price: '16.00', before: { price: '15.00' } },
    ]);
    expect((await cartOf(buyer)).data).toMatchObject([{ combination: { id: set }, number: 2 }]);
  });
});

import { DAY_MS } from '../infra';
import { reconcile } from '../reconciliation';
import { addActivity, addCoupon, cartOf, checkCart, checkOut, order } from '../testing';
import { countQueries, orderCart, paidOrder, stockOf, tryToAdd, useTestShop } from '../testing';

const shop = useTestShop();

const edit = (buyer, id, number) =>
  buyer.send('POST /api/cart/:id/edit', { id, params: { number } });
const read = (buyer, id) => buyer.call('GET /api/order/:id', { id });
const cancel = (buyer, id) => buyer.call('POST /api/order/:id/cancel', { id });
const manjian = (amount, money) => ({ kind: 'manjian', tiers: [{ amount, money }] }) as const;

afterEach(async () => {
  expect((await reconcile(shop.db)).flatMap(({ faults }) => faults)).toEqual([]);
});

describe('gifts and add-ons', () => {
  /** From ¥100 of `goods`, two of `reward`: free, or at ¥1.00 each. */
  async function offer(kind, rewardTerms = {}) {
    const [buyer, goods] = [await shop.addBuyer(), await shop.addGoods()];
    const reward = await shop.addGoods({ name: '棉签', ...rewardTerms });
    const tier = { amount: 10_000, goods_id: reward, number: 2, price: kind === 'gift' ? 0 : 100 };
    const add_on_id = await addActivity(shop, { kind, tiers: [tier] }, [goods]);
    return {
      buyer,
      goods,
      reward,
      addOn: (number) => tryToAdd(buyer, reward, number, { add_on_id }),
    };
  }

  test('a gift comes at its threshold, costs nothing and holds stock', async () => {
    const { buyer, goods, reward } = await offer('gift', { pack_multiple: 10 });
    await tryToAdd(buyer, goods, 9);
    expect((await cartOf(buyer)).gifts).toEqual([]);

    const id = await order(buyer, [goods, 1]);
    expect(await read(buyer, id)).toMatchObject({
      payable: '100.00',
      line_count: 2,
      kind_count: 1,
      gift_count: 1,
      lines: [{ kind: 'goods' }, { kind: 'gift', goods_id: reward, number: 2, paid: '0.00' }],
    });
    expect(await stockOf(buyer, reward)).toBe(98);
    await cancel(buyer, id);
    expect(await stockOf(buyer, reward)).toBe(100);
  });

  test('only the gifts of the highest tier reached are given', async () => {
    const [buyer, goods, low, high] = [
      await shop.addBuyer(),
      await shop.addGoods(),
      await shop.addGoods(),
      await shop.addGoods(),
    ];
    const tiers = [
      { amount: 5000, goods_id: high, number: 1 },
      { amount: 1000, goods_id: low, number: 1 },
    ];
    await addActivity(shop, { kind: 'gift', tiers }, [goods]);
    await tryToAdd(buyer, goods, 5);
    expect((await cartOf(buyer)).gifts.map((gift) => gift.goods.id)).toEqual([high]);
  });

  test('a gift lasts as long as its stock, and fewer than the buyer saw orders nothing', async () => {
    const { buyer, goods, reward } = await offer('gift', { stock: 2 });
    const request = await checkOut(buyer, [goods, 10]);
    await order(await shop.addBuyer(), [reward, 1]);

    const refused = await buyer.send('POST /api/order', { ...request, gift_units: 2 });
    expect(refused.message).toContain('赠品有变动');
    expect((await orderCart(buyer)).lines[1]).toMatchObject({ kind: 'gift', number: 1 });
  });

  test.each([[{ scope: '生物制品' }], [{ is_ephedrine: true }]])(
    'goods with %j are neither given nor added on',
    async (terms) => {
      const [gift, addOn] = [await offer('gift', terms), await offer('add_on', terms)];
      for (const { buyer, goods } of [gift, addOn]) await tryToAdd(buyer, goods, 10);
      expect((await cartOf(gift.buyer)).gifts).toEqual([]);
      expect((await addOn.addOn(1)).status).toBe(422);
    },
  );

  test('an add-on is unlocked by its threshold, up to its number, and takes no discount', async () => {
    const { buyer, goods, addOn } = await offer('add_on');
    await addCoupon(shop, buyer, { money: 1000 });
    await tryToAdd(buyer, goods, 9);
    expect((await addOn(1)).message).toBe('棉签：活动商品满 ¥100.00 才可换购，还差 ¥10.00');
    await tryToAdd(buyer, goods, 1);
    expect((await addOn(3)).message).toBe('棉签：最多换购 2 盒');

    await addOn(2);
    expect(await orderCart(buyer)).toMatchObject({
      payable: '92.00',
      lines: [{ kind: 'add_on', price: '1.00', paid: '2.00' }, { paid: '90.00' }],
    });
  });

  test('an add-on cannot be ordered without the goods that unlock it', async () => {
    const { buyer, goods, addOn } = await offer('add_on');
    await tryToAdd(buyer, goods, 10);
    await addOn(2);
    const { request } = await checkCart(buyer);
    const alone = { ...request, ids: [request.ids[0]], payable: '2.00' };
    expect((await buyer.send('POST /api/order', alone)).message).toContain('不符合该换购的条件');
  });

  test('an add-on counts toward the purchase cap, and a gift does not', async () => {
    const cap = { purchase_cap: 3, purchase_cap_days: 7 };
    const { buyer, goods, reward, addOn } = await offer('add_on', cap);
    await checkOut(buyer, [goods, 10], [reward, 2]);
    expect((await addOn(2)).message).toBe('棉签：每 7 天限购 3 盒');
    await addOn(1);
    await orderCart(buyer);
    expect((await tryToAdd(buyer, reward, 1)).message).toContain('已购 3 盒，还可购 0 盒');

    const gift = await offer('gift', cap);
    await order(gift.buyer, [gift.goods, 10]);
    expect((await tryToAdd(gift.buyer, gift.reward, 3)).status).toBe(200);
  });
});

describe('purchase caps', () => {
  test('a cap of 10 with 8 in the cart refuses 8 more, however they are asked for', async () => {
    const [buyer, goods] = [await shop.addBuyer(), await shop.addGoods({ purchase_cap: 10 })];
    const answers = await Promise.all([tryToAdd(buyer, goods, 8), tryToAdd(buyer, goods, 8)]);
    expect(answers.map(({ message }) => message)).toContain(
      '维生素C片：每单限购 10 盒（购物车中已有 8）',
    );

    const twice = Array(2).fill({ goods_id: goods, number: 2 });
    const [{ id }] = (await cartOf(buyer)).data;
    expect((await buyer.send('POST /api/cart', { params: twice })).status).toBe(422);
    expect((await edit(buyer, id, 16)).message).toContain('限购 10 盒');
    expect((await cartOf(buyer)).data).toMatchObject([{ number: 8 }]);
  });

  test('a cap over days counts the past orders of that company, until they are old', async () => {
    const goods = await shop.addGoods({ purchase_cap: 10, purchase_cap_days: 7 });
    const [buyer, other] = [await shop.addBuyer(), await shop.addBuyer()];
    await paidOrder(buyer, [goods, 8]);
    expect((await tryToAdd(other, goods, 10)).status).toBe(200);

    shop.passTime(7 * DAY_MS - 1);
    expect((await tryToAdd(buyer, goods, 3)).message).toContain('已购 8 盒，还可购 2 盒');
    shop.passTime(1);
    expect((await tryToAdd(buyer, goods, 10)).status).toBe(200);
  });

  test('an unpaid order holds its part, and cancelling restores it', async () => {
    const goods = await shop.addGoods({ purchase_cap: 10, purchase_cap_days: 7 });
    const buyer = await shop.addBuyer();
    const id = await order(buyer, [goods, 8]);
    expect((await tryToAdd(buyer, goods, 8)).status).toBe(422);
    await cancel(buyer, id);
    expect((await tryToAdd(buyer, goods, 10)).status).toBe(200);
  });

  test('a cap that is set after the check still stops the order', async () => {
    const [buyer, goods] = [await shop.addBuyer(), await shop.addGoods()];
    const request = await checkOut(buyer, [goods, 8]);
    await shop.db.updateTable('goods').set({ purchase_cap: 5 }).where('id', '=', goods).execute();
    expect((await buyer.send('POST /api/order', request)).message).toContain('每单限购 5 盒');
  });
});

describe('what a buyer sends', () => {
  test('a tampered price or sum buys nothing', async () => {
    const [buyer, goods] = [await shop.addBuyer(), await shop.addGoods()];
    await tryToAdd(buyer, goods, 2, { price: '0.01' });
    const { request } = await checkCart(buyer);
    expect(request.payable).toBe('20.00');

    const statuses = [];
    for (const payable of ['0.02', '20.01', '-20.00', '']) {
      statuses.push((await buyer.send('POST /api/order', { ...request, payable })).status);
    }
    expect(statuses).toEqual([409, 409, 422, 422]);
    expect((await buyer.call('GET /api/order')).total).toBe(0);
  });

  test('a number that is not a positive whole one is refused', async () => {
    const [buyer, goods] = [await shop.addBuyer(), await shop.addGoods()];
    const { ids } = await checkOut(buyer, [goods, 2]);
    for (const number of [-1, 0, 1.5, '1e1', 1_000_001]) {
      for (const answer of [
        await tryToAdd(buyer, goods, number),
        await edit(buyer, ids[0], number),
      ]) {
        expect(answer).toMatchObject({ status: 422, message: '数量须为 1 至 1000000 之间的整数' });
      }
    }
    expect((await cartOf(buyer)).data).toMatchObject([{ number: 2 }]);
  });

  test("another buyer's line or address is refused, and stays theirs", async () => {
    const [buyer, other, goods] = [
      await shop.addBuyer(),
      await shop.addBuyer(),
      await shop.addGoods(),
    ];
    const [own, theirs] = [await checkOut(buyer, [goods, 1]), await checkOut(other, [goods, 1])];
    const statusWith = async (changes) =>
      (await buyer.send('POST /api/order', { ...own, ...changes })).status;

    expect(await statusWith({ ids: theirs.ids })).toBe(409);
    expect(await statusWith({ ids: [...own.ids, ...theirs.ids] })).toBe(409);
    expect(await statusWith({ address_id: theirs.address_id })).toBe(422);
    expect((await other.call('POST /api/order', theirs)).status).toBe('unpaid');
  });

  test("another buyer's request key does not give their order", async () => {
    const [buyer, other, goods] = [
      await shop.addBuyer(),
      await shop.addBuyer(),
      await shop.addGoods(),
    ];
    const place = async (who) =>
      who.call('POST /api/order', { ...(await checkOut(who, [goods, 1])), request_key: 'same' });
    expect((await place(buyer)).id).not.toBe((await place(other)).id);
  });
});

test('locked, recalled, expired and near-expiry batches are not sold', async () => {
  const expiries = ['2027-02-28', '2027-05-30', '2028-01-31', '2028-02-29', '2029-01-31'];
  const goods = await shop.addGoods({ stock: expiries.map((day) => [day, 5]) });
  for (const [day, status] of [
    ['2028-01-31', 'locked'],
    ['2028-02-29', 'recalled'],
  ] as const) {
    await shop.db
      .updateTable('batches')
      .set({ status })
      .where('goods_id', '=', goods)
      .where('expires_on', '=', day)
      .execute();
  }

  const buyer = await shop.addBuyer();
  expect((await tryToAdd(buyer, goods, 6)).message).toContain('库存不足，现有 5 盒');
  const { lines } = await read(buyer, await order(buyer, [goods, 5]));
  expect(lines[0].batches).toMatchObject([{ expires_on: '2029-01-31', number: 5 }]);
});

test('a cart of 200 lines makes as many queries as one of 2, from adding to cancelling', async () => {
  const goods = [];
  for (let count = 0; count < 200; count++) goods.push(await shop.addGoods());
  const gift = { amount: 0, goods_id: await shop.addGoods(), number: 1 };
  await addActivity(shop, { kind: 'gift', tiers: [gift] }, [goods[0]]);
  for (const id of goods.slice(1, 20)) await addActivity(shop, manjian(0, 100), [id]);

  async function queriesFor(lineCount) {
    const buyer = await shop.addBuyer({ balance: 1_000_000 });
    await addCoupon(shop, buyer, { money: 100, goods_ids: goods });
    const lines = goods.slice(0, lineCount).map((id) => [id, 1]);
    return countQueries(async () => cancel(buyer, await paidOrder(buyer, ...lines)));
  }

  const few = await queriesFor(2);
  expect(few).toBeGreaterThan(0);
  expect(await queriesFor(200)).toBe(few);
});

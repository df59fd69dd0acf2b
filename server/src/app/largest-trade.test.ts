import { LIMITS, toYuan } from '@yaohang/shared/contract';
import { transact } from '../infra';
import { reconcile } from '../reconciliation';
import { balanceOf, shippedOrder, useTestShop } from '../testing';
import { addToBalance } from '../wallet';

// Each limit is harmless alone. Here they are multiplied, far past what 32 bits hold.

const shop = useTestShop();

test('the dearest lines are ordered, paid, rewarded and counted to the fen', async () => {
  const staff = await shop.addStaff('administrator');
  const settings = await staff.call('GET /api/admin/settings');
  await staff.call('POST /api/admin/settings', { ...settings, pointsPerYuan: 100 });
  const buyer = await shop.addBuyer({ balance: 1 });
  const total = 2 * LIMITS.lineAmountFen - 1000;
  await transact(shop.context, (context) =>
    addToBalance(context, { companyId: buyer.companyId, amount: total, note: '充值' }),
  );
  const stock = ['2029', '2030', '2031'].map((year) => [`${year}-12-31`, LIMITS.batchUnits]);
  const dearest = await shop.addGoods({ price: LIMITS.unitPriceFen, stock });
  const most = await shop.addGoods({ price: LIMITS.lineAmountFen / LIMITS.unitsPerLine, stock });

  const id = await shippedOrder(shop, buyer, [dearest, 1000], [most, LIMITS.unitsPerLine]);
  await buyer.call('POST /api/order/:id/confirm', { id });

  expect((await buyer.call('GET /api/order/:id', { id })).payable).toBe(toYuan(total));
  expect(await balanceOf(buyer)).toBe('0.01');
  expect((await buyer.call('GET /api/user/points')).points).toBe(total);
  expect((await buyer.call('GET /api/goods/detail/:id', { id: most })).number).toBe(2_999_000_000);
  for (const report of [
    buyer.call('GET /api/user/statement'),
    staff.call('GET /api/admin/sales'),
  ]) {
    expect(JSON.stringify(await report)).toContain(toYuan(total));
  }
  expect((await reconcile(shop.db)).flatMap(({ faults }) => faults)).toEqual([]);
});

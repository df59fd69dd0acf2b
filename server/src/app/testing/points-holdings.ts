import { addDraw, addPointsItem, BY_COURIER, givePoints, redemptionOf } from '../../testing';
import type { TestShop } from '../../testing';

/** Points orders to cancel and to confirm, and a win in a draw that bears the marker. */
export async function spendPoints(shop: TestShop, { buyer, staff, marker }) {
  // All companies redeem one item, which is the shop's and not theirs.
  const shared = await shop.db
    .selectFrom('points_items')
    .select('id')
    .where('points', '=', 1)
    .executeTakeFirst();
  const pointsItem = shared?.id ?? (await addPointsItem(shop, { points: 1, stock: 1000 }));
  await givePoints(shop, buyer, 10);
  async function redeem() {
    const request = await redemptionOf(shop, buyer, pointsItem, { unit_points: 1 });
    return (await buyer.call('POST /api/user/points_orders', request)).id;
  }
  const pointsOrders = { waiting: await redeem(), shipped: await redeem() };
  const shipment = { id: pointsOrders.shipped, ...BY_COURIER };
  await staff.call('POST /api/admin/points-orders/:id/ship', shipment);

  const draw = await addDraw(shop, [{ points: 1 }], { name: marker, chances: 2 });
  await buyer.call('POST /api/draw/:id/activity', { id: draw, request_key: 'first' });
  return { pointsItem, pointsOrders, draw };
}

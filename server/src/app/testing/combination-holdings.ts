import { addCombination, orderCart, tryToAddSets, type TestShop } from '../../testing';

const NAME = '各家都买的组合';

/** Its cap is tighter than its stock, so no company's order changes what another reads of it. */
async function sharedCombination(shop: TestShop): Promise<number> {
  const saved = await shop.db
    .selectFrom('combinations')
    .select('id')
    .where('name', '=', NAME)
    .executeTakeFirst();
  if (saved) return saved.id;
  const parts = [await shop.addGoods(), await shop.addGoods()].map((id) => [id, 1]);
  return addCombination(shop, 1500, parts, { name: NAME, cap: 5 });
}

/** Orders one set from an empty cart, and resolves to the set's id. */
export async function orderCombination(shop: TestShop, { buyer }): Promise<number> {
  const id = await sharedCombination(shop);
  await tryToAddSets(buyer, id);
  await orderCart(buyer);
  return id;
}

import type { ListCandidate, ParsedInputOf } from '@yaohang/shared/contract';
import { storedLines } from '../cart';
import { viewpointOf } from '../catalog';
import type { BuyerContext } from '../infra';
import { loadShelf } from './shelf';
import { lastPurchasesOf } from './shortlist';
import { ordinaryUnitsOf, termsOf } from './terms';

type Request = ParsedInputOf<'GET /api/cart/import/candidates'>;

/** Goods that the buyer found for a row, on the same terms as those that the preview offers. */
export async function candidatesAmong(
  context: BuyerContext,
  { goods_ids: goodsIds, unit, number }: Request,
): Promise<ListCandidate[]> {
  const viewpoint = await viewpointOf(context);
  const shelf = await loadShelf(viewpoint, goodsIds);
  const inCart = ordinaryUnitsOf(await storedLines(context));
  const lastPurchases = await lastPurchasesOf(viewpoint, goodsIds);

  return goodsIds.flatMap((id) => {
    const shown = shelf.get(id);
    if (shown?.offer.status !== 'listed') return [];
    const situation = {
      buyer: viewpoint.buyer,
      inCart: inCart.get(id) ?? 0,
      earlier: 0,
      lastPurchase: lastPurchases.get(id),
    };
    const terms = termsOf(shown.offer, { unit, quantity: number }, situation);
    return { ...shown.goods, differences: [], terms };
  });
}

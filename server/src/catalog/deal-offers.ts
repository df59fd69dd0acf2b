import type { Goods } from '@yaohang/shared/contract';
import { indexBy, mustGet } from '../infra';
import { loadDeals, type OfferedDeal } from './deal-queries';
import { loadOffers, type Offer } from './offers';
import { presentGoods } from './present';
import type { Viewpoint } from './viewpoint';

/** The goods as the deal sells them. A fixed price leaves no room for any other offer. */
export function underDeal(offer: Offer, deal: OfferedDeal): Offer {
  const { batch } = deal;
  if (deal.kind === 'daily') return { ...offer, deal };
  const ownStock = batch && { stock: batch.free, expires_on: batch.expires_on };
  return {
    ...offer,
    ...ownStock,
    deal,
    ladder: [],
    contract_price: null,
    activity: null,
    cashback: null,
    welfare_id: null,
  };
}

/** The goods of the deals that a query found, each as its deal sells them, in the query's order. */
export async function showDeals(viewpoint: Viewpoint, found: { id: number }[]): Promise<Goods[]> {
  const ids = found.map(({ id }) => id);
  const byId = await loadDeals(viewpoint, ids);
  const deals = ids.flatMap((id) => byId.get(id) ?? []);
  const goodsIds = deals.map((each) => each.goods_id);
  const offers = indexBy(await loadOffers(viewpoint, goodsIds), (offer) => offer.id);

  return deals.map(({ goods_id, deal }) =>
    presentGoods(underDeal(mustGet(offers, goods_id), deal), viewpoint.buyer),
  );
}

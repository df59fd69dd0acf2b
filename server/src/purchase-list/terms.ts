import { roundUpToPack, toYuan, type Fen, type ListTerms } from '@yaohang/shared/contract';
import { fit, isOrdinary, priceTermsOf, problemOf, type StoredLine } from '../cart';
import { seesPriceOf, type Offer } from '../catalog';
import type { Buyer } from '../infra';
import { priceLine } from '../pricing';
import type { ListRow } from '../purchase-list-file';
import { contentsOfGoods } from './describe';
import type { LastPurchase } from './shortlist';
import { unitNoticeOf } from './unit-notice';

/** By goods id, the units on ordinary lines. */
export type InCart = Map<number, number>;

export const ordinaryUnitsOf = (cart: StoredLine[]): InCart =>
  new Map(cart.filter(isOrdinary).map((line) => [line.goods_id, line.number]));

/** What stands before a row's own number, for one goods. */
export interface Situation {
  buyer: Buyer;
  inCart: number;
  /** What earlier rows of the list would add. */
  earlier: number;
  lastPurchase: LastPurchase | undefined;
}

/** The tighter cause is told first: a number that was rounded up may then run out of stock. */
function adjustmentOf(offer: Offer, wanted: number, situation: Situation): string | null {
  const { buyer, inCart, earlier } = situation;
  const total = inCart + earlier + wanted;
  const limit = problemOf(offer, roundUpToPack(offer, total), buyer);
  if (!limit) return problemOf(offer, total, buyer);

  const taken = [
    inCart > 0 && `购物车中已有 ${inCart}`,
    earlier > 0 && `前面的行已要 ${earlier}`,
  ].filter(Boolean);
  return taken.length > 0 ? `${limit}（${taken.join('，')}）` : limit;
}

/** A tablet may cost less than a fen, so this shows up to four decimals. */
function unitPriceOf(offer: Offer, price: Fen): ListTerms['unit_price'] {
  const contents = contentsOfGoods(offer);
  if (!contents) return null;
  const yuan = (price / contents.count / 100).toFixed(4);
  return { price: yuan.replace(/0{1,2}$/, ''), unit: contents.unit };
}

/** What buying the goods for this row comes to. */
export function termsOf(
  offer: Offer,
  row: Pick<ListRow, 'unit' | 'quantity'>,
  situation: Situation,
): ListTerms {
  const { buyer, inCart, earlier, lastPurchase } = situation;
  const wanted = row.quantity ?? roundUpToPack(offer);
  const unitNotice = unitNoticeOf(offer, row.unit);
  // Ten cases are not ten boxes, and only the buyer knows what a case is to them.
  const added = unitNotice ? 0 : fit(offer, buyer, inCart + earlier, wanted).added;
  const seesPrice = seesPriceOf(offer, buyer) && offer.price !== null;
  const number = Math.max(inCart + earlier + added, 1);
  const { price } = priceLine(priceTermsOf({ offer, number }));

  return {
    number: added,
    adjustment: unitNotice ? null : adjustmentOf(offer, wanted, situation),
    unit_notice: unitNotice,
    in_cart: inCart,
    price: seesPrice ? toYuan(price) : null,
    unit_price: seesPrice ? unitPriceOf(offer, price) : null,
    last_purchase: lastPurchase
      ? {
          bought_at: lastPurchase.bought_at.toISOString(),
          price: seesPrice ? toYuan(lastPurchase.price) : null,
          number: lastPurchase.number,
        }
      : null,
  };
}

import { ACTIVITY_TAGS, CAP_TAG, describeActivity, describeCap } from '@yaohang/shared/contract';
import { CONTROL_TAG, deviceClassOf, toYuan, type Fen, type Goods } from '@yaohang/shared/contract';
import { CASHBACK_TAG, describeCashback } from '@yaohang/shared/contract';
import { fetchPage, memoized, type Buyer, type Paging } from '../infra';
import { welfarePrice } from '../pricing';
import { seesPriceOf } from './control';
import { dealTag, presentDeal, unitsOnOffer } from './deal-terms';
import { imagesOf } from './images';
import { loadOffers, type Offer, type RunningActivity } from './offers';
import { blockOf } from './sale-gate';
import type { GoodsQuery } from './shelves';
import type { Viewpoint } from './viewpoint';

/** Null unless it is below the viewer's contract price too. */
function welfarePriceOf({ welfare_id, price, contract_price }: Offer): Fen | null {
  if (welfare_id === null || price === null) return null;
  const welfare = welfarePrice(price);
  return welfare < (contract_price ?? price) ? welfare : null;
}

/** The tiers below what the viewer pays for any number. */
function ladderOf(offer: Offer): Offer['ladder'] {
  const standing = welfarePriceOf(offer) ?? offer.contract_price ?? offer.price ?? 0;
  return offer.ladder.filter((tier) => tier.price < standing);
}

function tagsOf(offer: Offer, activity: Goods['activity']): Goods['tags'] {
  const { free_shipping_number: freeFrom, unit, purchase_cap: cap } = offer;
  const isWelfare = welfarePriceOf(offer) !== null;
  const tags = [
    dealTag(offer),
    activity !== null && { label: ACTIVITY_TAGS[activity.kind], title: activity.rule },
    offer.cashback !== null && {
      label: CASHBACK_TAG,
      title: describeCashback(offer.cashback.tiers),
    },
    cap !== null && { label: CAP_TAG, title: describeCap(cap, offer.purchase_cap_days, unit) },
    isWelfare && { label: '94折', title: '单价按原价的 94% 计，有更低的价格时取更低的' },
    offer.contract_price !== null && !isWelfare && { label: '协议价', title: '贵单位的协议价格' },
    offer.control !== null && { label: CONTROL_TAG, title: offer.control.name },
    offer.is_ephedrine && { label: '含麻', title: '含麻黄碱类复方制剂，须对公转账' },
    offer.is_cold_chain && { label: '冷链', title: '须冷藏储存和运输' },
    offer.is_anabolic && { label: '蛋肽', title: '蛋白同化制剂或肽类激素，不向药店销售' },
    offer.is_self_operated && { label: '自营', title: '自营商品' },
    offer.is_preferred && { label: '优', title: '优选商品' },
    offer.is_new && { label: '新', title: '新上架' },
    ladderOf(offer).length > 0 && { label: '阶梯价', title: '买得越多，单价越低' },
    freeFrom !== null && { label: '包邮', title: `购满 ${freeFrom} ${unit}，整单包邮` },
  ];
  return tags.filter((tag) => tag !== false);
}

function presentCap({
  purchase_cap: number,
  purchase_cap_days: days,
  bought,
}: Offer): Goods['purchase_cap'] {
  return number === null ? null : { number, days, left: Math.max(number - bought, 0) };
}

const presentActivity = memoized((activity: RunningActivity): Goods['activity'] => {
  const { id, name, kind } = activity;
  return { id, name, kind, rule: describeActivity(activity) };
}, new WeakMap());

function presentControl({ control }: Offer): Goods['control'] {
  if (!control) return null;
  const { name, slug, application, regions } = control;
  return { name, slug, application, regions };
}

/** Goods on the wire. Every call uses this, so none can show a price to those who may not see it. */
export function presentGoods(offer: Offer, buyer: Buyer | undefined): Goods {
  const blocked = blockOf(offer, buyer);
  const price = seesPriceOf(offer, buyer) ? offer.price : null;
  const ownPrice = price === null ? null : offer.contract_price;
  const welfare = price === null ? null : welfarePriceOf(offer);
  const ladder = price === null ? [] : ladderOf(offer);
  const activity = offer.activity && presentActivity(offer.activity);

  return {
    id: offer.id,
    code: offer.code,
    name: offer.name,
    trade_name: offer.trade_name,
    sccj: offer.manufacturer,
    ypgg: offer.specification,
    bzdw: offer.unit,
    dosage_form: offer.dosage_form,
    approval_number: offer.approval_number,
    origin: offer.origin,
    grade: offer.grade,
    device_class: deviceClassOf(offer.scope),
    base_price: price === null ? null : toYuan(price),
    contract_price: ownPrice === null ? null : toYuan(ownPrice),
    welfare_price: welfare === null ? null : toYuan(welfare),
    ladder_price: ladder.map((tier) => ({
      id: tier.id,
      number: tier.number,
      price: toYuan(tier.price),
    })),
    number: unitsOnOffer(offer),
    expires_on: offer.expires_on,
    is_buy: blocked === null,
    blocked,
    pack_multiple: offer.pack_multiple,
    minimum_number: offer.minimum_number,
    carton_number: offer.carton_number,
    free_shipping_number: offer.free_shipping_number,
    is_ephedrine: offer.is_ephedrine,
    purchase_cap: presentCap(offer),
    activity,
    control: presentControl(offer),
    deal: presentDeal(offer, price !== null),
    sales: offer.sales,
    is_favorite: offer.is_favourite,
    goods_image: imagesOf(offer),
    tags: tagsOf(offer, activity),
  };
}

/** The wire form of the goods that a query found, in its order. */
export async function showGoods(viewpoint: Viewpoint, found: { id: number }[]): Promise<Goods[]> {
  const offers = await loadOffers(
    viewpoint,
    found.map(({ id }) => id),
  );
  return offers.map((offer) => presentGoods(offer, viewpoint.buyer));
}

export async function showPage(
  viewpoint: Viewpoint,
  query: GoodsQuery,
  paging: Paging,
): Promise<{ total: number; list: Goods[] }> {
  const { total, list } = await fetchPage(query, paging);
  return { total, list: await showGoods(viewpoint, list) };
}

/** A page of a short list that has been found whole. */
export async function showPageOf(
  viewpoint: Viewpoint,
  found: { id: number }[],
  { page, page_size }: Paging,
): Promise<{ total: number; list: Goods[] }> {
  const onPage = found.slice((page - 1) * page_size, page * page_size);
  return { total: found.length, list: await showGoods(viewpoint, onPage) };
}

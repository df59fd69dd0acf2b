import { PURCHASE_LIST_LIMITS, type Fen } from '@yaohang/shared/contract';
import type { BuyerViewpoint } from '../cart';
import { bestSellersFirst, goodsOnSale } from '../catalog';
import { anyOf, indexBy } from '../infra';
import type { Finding } from './identify';
import type { Judged } from './judge-text';
import type { PoolGoods } from './pool';

/** A finding, with the goods that are offered in place of its own if it has none to buy. */
export interface WithNearest extends Finding {
  nearest: Judged[];
}

export interface LastPurchase {
  goods_id: number;
  bought_at: Date;
  price: Fen;
  number: number;
}

/** What decides which of many fitting goods are shown. */
export interface Preferences {
  lastPurchases: Map<number, LastPurchase>;
  /** By goods id, the place among the goods that are on sale, best sellers first. */
  salesRanks: Map<number, number>;
}

/** By goods id. Gifts, add-ons and parts of sets were not bought at a price of their own. */
export async function lastPurchasesOf(
  { db, buyer }: BuyerViewpoint,
  goodsIds: number[],
): Promise<Map<number, LastPurchase>> {
  const lines = await db
    .selectFrom('order_lines')
    .innerJoin('orders', 'orders.id', 'order_id')
    .distinctOn('goods_id')
    .select(['goods_id', 'price', 'number', 'orders.created_at as bought_at'])
    .where('company_id', '=', buyer.companyId)
    .where('orders.status', 'in', ['paid', 'shipped', 'completed'])
    .where('order_lines.kind', '=', 'goods')
    .where('goods_id', '=', anyOf(goodsIds))
    .orderBy('goods_id')
    .orderBy('order_lines.id', 'desc')
    .execute();
  return indexBy(lines, (line) => line.goods_id);
}

const idsOf = (goods: PoolGoods[]): number[] => [...new Set(goods.map(({ id }) => id))];

export async function loadPreferences(
  viewpoint: BuyerViewpoint,
  findings: WithNearest[],
): Promise<Preferences> {
  const rivals = findings.flatMap(({ fits }) => (fits.length > 1 ? fits : []));
  const all = findings.flatMap(({ identified, fits, nearest, contradicted }) => {
    const judged = [identified ?? [], contradicted, nearest].flat();
    return [...fits, ...judged.map(({ goods }) => goods)];
  });
  const onSale = await bestSellersFirst(goodsOnSale(viewpoint))
    .where('goods.id', '=', anyOf(idsOf(rivals)))
    .execute();
  return {
    lastPurchases: await lastPurchasesOf(viewpoint, idsOf(all)),
    salesRanks: new Map(onSale.map(({ id }, rank) => [id, rank])),
  };
}

/** What the company bought last, then what is on sale. */
function likeliestFirst(fits: PoolGoods[], { lastPurchases, salesRanks }: Preferences): Judged[] {
  const boughtAt = ({ id }: PoolGoods): number => lastPurchases.get(id)?.bought_at.getTime() ?? 0;
  const rank = ({ id }: PoolGoods): number => salesRanks.get(id) ?? salesRanks.size;
  return fits
    .toSorted((one, other) => boughtAt(other) - boughtAt(one) || rank(one) - rank(other))
    .map((goods) => ({ goods, differences: [] }));
}

const isSameDrug = ({ differences }: Judged): boolean => !differences.includes('name');

/**
 * The row's candidates, best first. Goods that a code points to always get a place: the first,
 * unless they are another drug altogether.
 */
export function shortlist(finding: WithNearest, preferences: Preferences): Judged[] {
  const { identified, fits, nearest, contradicted } = finding;
  const room = PURCHASE_LIST_LIMITS.candidates;
  const ordered = [
    ...likeliestFirst(fits, preferences),
    ...contradicted.filter(isSameDrug),
    ...nearest,
    ...contradicted,
  ].filter(({ goods }) => goods !== identified?.goods);

  const seen = new Set<PoolGoods>();
  const distinct = ordered.filter(({ goods }) => !seen.has(goods) && seen.add(goods));
  const pointedTo = new Set(contradicted.map(({ goods }) => goods));
  const kept = [
    ...distinct.filter(({ goods }) => pointedTo.has(goods)),
    ...distinct.filter(({ goods }) => !pointedTo.has(goods)),
  ].slice(0, room);
  return distinct.filter((judged) => kept.includes(judged));
}

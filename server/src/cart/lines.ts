import { isFixedPrice, type Fen, type LineKind } from '@yaohang/shared/contract';
import { specialPriceAt, type Offer, type Viewpoint } from '../catalog';
import { loadCombinations, type Combination } from '../combinations';
import { anyOf, compileOnce, indexBy, type BuyerContext, type Db, type Slots } from '../infra';
import type { QuoteLine } from '../pricing';
import type { LineKey } from './line-key';
import { loadLineOffers, offerOf } from './line-offers';
import { problemOf } from './line-rules';

export type BuyerViewpoint = Viewpoint & BuyerContext;

/** What a company has put in its cart, or might. */
export interface StoredLine extends LineKey {
  id: number;
  had_special: boolean;
  number: number;
  is_selected: boolean;
}

/** A line, checked as things stand now. */
export interface Line {
  id: number;
  kind: LineKind;
  offer: Offer;
  number: number;
  isSelected: boolean;
  problem: string | null;
  /** The activity that the line counts toward, or is unlocked by. */
  activityId: number | undefined;
  hadSpecial?: boolean;
  /** The terms of a gift or add-on: its price, and the amount that earned it. */
  reward?: { price: Fen; threshold: Fen };
  /** Of a cart's line that is `number` whole sets. `offer` is then the first part. */
  combination?: Combination;
  /** Of the lines that a set is priced and ordered as. */
  part?: { combinationId: number; price: Fen };
}

export const isOrderable = (line: Line): boolean => line.isSelected && !line.problem;

type LineToPrice = Pick<Line, 'offer' | 'number' | 'reward' | 'combination' | 'part'>;

export function priceTermsOf(line: LineToPrice): Omit<QuoteLine, 'id'> {
  const { offer, number } = line;
  const ownTerms = line.reward ?? line.combination ?? line.part;
  return {
    number,
    basePrice: offer.price ?? 0,
    ladder: offer.ladder,
    contractPrice: offer.contract_price ?? undefined,
    specialPrice: specialPriceAt(offer, number),
    isWelfare: offer.welfare_id !== null,
    fixedPrice: ownTerms?.price ?? (isFixedPrice(offer.deal) ? offer.deal.price : undefined),
    activityId: offer.activity?.id,
    freeShippingNumber: offer.free_shipping_number ?? undefined,
  };
}

const fetchLines = compileOnce((db, { companyId }: Slots<{ companyId: number }>) =>
  db
    .selectFrom('cart_lines')
    .select(['id', 'goods_id', 'add_on_activity_id', 'deal_id', 'combination_id'])
    .select(['had_special', 'number', 'is_selected'])
    .where('company_id', '=', companyId)
    .orderBy('id', 'desc'),
);

/** The company's lines, newest first: all of them, or those among `ids`. */
export async function storedLines(
  { db, buyer }: BuyerContext,
  ids?: number[],
): Promise<StoredLine[]> {
  const lines = await fetchLines(db, buyer);
  const wanted = ids && new Set(ids);
  return wanted ? lines.filter((line) => wanted.has(line.id)) : lines;
}

/** Sets and add-ons are checked later, by `applyRewards`, since they depend on the other lines. */
export async function checkLines(viewpoint: BuyerViewpoint, rows: StoredLine[]): Promise<Line[]> {
  const findOffer = await loadLineOffers(viewpoint, rows);
  const setIds = rows.flatMap((row) => row.combination_id ?? []);
  const sets = indexBy(await loadCombinations(viewpoint, setIds), (set): number | null => set.id);

  return rows.map((row): Line => {
    const { id, add_on_activity_id, number } = row;
    const offer = offerOf(findOffer, row);
    const line: Line = {
      id,
      kind: 'goods',
      offer,
      number,
      isSelected: row.is_selected,
      hadSpecial: row.had_special,
      activityId: undefined,
      problem: null,
    };
    const combination = sets.get(row.combination_id);
    if (combination) {
      const lead = combination.parts[0]?.offer ?? offer;
      return { ...line, kind: 'combination', combination, offer: lead };
    }
    if (add_on_activity_id !== null) {
      return { ...line, kind: 'add_on', activityId: add_on_activity_id };
    }
    const problem = problemOf(offer, number, viewpoint.buyer);
    return Object.assign(line, { activityId: offer.activity?.id, problem });
  });
}

export async function countLines(db: Db, companyId: number): Promise<number> {
  const { count } = await db
    .selectFrom('cart_lines')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('company_id', '=', companyId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function removeLines({ db, buyer }: BuyerContext, ids: number[]): Promise<void> {
  await db
    .deleteFrom('cart_lines')
    .where('company_id', '=', buyer.companyId)
    .where('id', '=', anyOf(ids))
    .execute();
}

/** A line's problem under its name, which for a set is not that of its `offer`. */
export const describeLine = ({ combination, offer }: Line, problem: string): string =>
  `${(combination ?? offer).name}：${problem}`;

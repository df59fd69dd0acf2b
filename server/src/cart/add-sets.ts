import { LIMITS, toYuan } from '@yaohang/shared/contract';
import type { OutputOf, ParsedInputOf, ReorderedLine } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { loadCombinations, tightestLimit, type Combination } from '../combinations';
import { indexBy, invalid, mustGet, notFound, rowsLike, type Buyer, type Db } from '../infra';
import { KEY_COLUMNS } from './line-key';
import { CART_IS_FULL, type Outcome } from './line-rules';
import { storedLines, type BuyerViewpoint, type StoredLine } from './lines';
import type { RepeatedSet } from './past-order';

export interface SetEntry {
  company_id: number;
  combination: Combination;
  number: number;
}

/** A set's line stands under its first goods. */
const leadGoodsOf = ({ parts }: Combination): number => parts[0]?.offer.id ?? 0;

/** Raises each line to its number, and never lowers one. */
export async function saveSets(db: Db, entries: SetEntry[]): Promise<void> {
  const rows = entries.map(({ company_id, combination, number }) => ({
    company_id,
    goods_id: leadGoodsOf(combination),
    combination_id: combination.id,
    number,
  }));
  await sql`
    insert into cart_lines (company_id, goods_id, combination_id, number)
    select company_id, goods_id, combination_id, number from ${rowsLike('cart_lines', rows)}
    on conflict (${KEY_COLUMNS})
    do update set number = excluded.number, is_selected = true
    where cart_lines.number < excluded.number
  `.execute(db);
}

/** Tries sets against one company's cart, counting the lines that they would add. */
export class SetPlan {
  readonly entries: SetEntry[] = [];
  total: number;
  private readonly inCart: Map<number | null, StoredLine>;
  private readonly buyer: Buyer;

  constructor(buyer: Buyer, cart: StoredLine[]) {
    this.buyer = buyer;
    this.inCart = indexBy(cart, (line) => line.combination_id);
    this.total = cart.length;
  }

  already({ id }: Combination): number {
    return this.inCart.get(id)?.number ?? 0;
  }

  /** Adds as many of the wanted sets as can be bought. */
  add(combination: Combination, wanted: number): Outcome {
    const already = this.already(combination);
    if (already === 0 && this.total >= LIMITS.cartLines) return CART_IS_FULL;

    const limit = tightestLimit(combination, this.buyer);
    const added = Math.max(Math.min(wanted, limit.sets - already), 0);
    if (added > 0) {
      this.entries.push({ company_id: this.buyer.companyId, combination, number: already + added });
      if (already === 0) this.total += 1;
    }
    const reminder = already > 0 ? `（购物车中已有 ${already} 套）` : '';
    return { added, problem: already + wanted > limit.sets ? limit.reason + reminder : null };
  }
}

/** Adds all the sets or none. The caller holds the company's lock, in a transaction. */
export async function addSets(
  viewpoint: BuyerViewpoint,
  { combination_id, number, price: seen }: ParsedInputOf<'POST /api/cart/combination'>,
): Promise<OutputOf<'POST /api/cart'>> {
  const [combination] = await loadCombinations(viewpoint, [combination_id]);
  if (!combination?.is_running) throw notFound('该组合不存在，或不在销售时间内');

  const plan = new SetPlan(viewpoint.buyer, await storedLines(viewpoint));
  const { problem } = plan.add(combination, number);
  if (problem) throw invalid('number', `${combination.name}：${problem}`);
  await saveSets(viewpoint.db, plan.entries);

  const { price } = combination;
  if (seen === undefined || seen === price) return { total: plan.total, price_changes: [] };
  const change = { goods_id: leadGoodsOf(combination), seen: toYuan(seen), price: toYuan(price) };
  return { total: plan.total, price_changes: [change] };
}

type SetFitting = Outcome & { wanted: RepeatedSet; combination: Combination };

/** Tries an order's sets against the cart, and changes nothing. */
export async function planSets(
  viewpoint: BuyerViewpoint,
  sets: RepeatedSet[],
): Promise<{ plan: SetPlan; fittings: SetFitting[] }> {
  const byId = indexBy(sets, (set) => set.combination_id);
  const combinations = await loadCombinations(viewpoint, [...byId.keys()]);

  const plan = new SetPlan(viewpoint.buyer, await storedLines(viewpoint));
  const fittings = combinations.map((combination) => {
    const wanted = mustGet(byId, combination.id);
    return { wanted, combination, ...plan.add(combination, wanted.number) };
  });
  return { plan, fittings };
}

/** Puts the sets of an order in the cart again, as far as they can be bought now. */
export async function reorderSets(
  viewpoint: BuyerViewpoint,
  sets: RepeatedSet[],
): Promise<{ total: number; lines: ReorderedLine[] }> {
  const { plan, fittings } = await planSets(viewpoint, sets);
  await saveSets(viewpoint.db, plan.entries);

  const lines = fittings.map(({ wanted, combination, ...outcome }) => ({
    goods_id: leadGoodsOf(combination),
    name: combination.name,
    wanted: wanted.number,
    ...outcome,
  }));
  return { total: plan.total, lines };
}

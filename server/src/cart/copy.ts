import { LIMITS, type CopiedLine } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { loadOffers, loadRestrictions, type Offer } from '../catalog';
import {
  anyOf,
  conflict,
  groupBy,
  indexBy,
  mustGet,
  rowsLike,
  type Buyer,
  type Db,
} from '../infra';
import { copySets } from './copy-sets';
import { isOrdinary, KEY_COLUMNS } from './line-key';
import { CART_IS_FULL, problemOf } from './line-rules';
import { storedLines, type BuyerViewpoint, type StoredLine } from './lines';
import { LINES_GONE } from './order-check';
import { fit } from './reorder';

type Entry = Pick<StoredLine, 'goods_id' | 'number'> & { company_id: number };

const ADD_ON = '换购商品须在门店的购物车中换购';
const DEAL = '秒杀、拼团和近效期商品须由门店自行加入购物车';

/** A line is raised to the number copied and never lowered, so copying twice changes nothing. */
function planCopy(
  wanted: (StoredLine & { offer: Offer })[],
  target: Buyer,
  cart: StoredLine[],
): CopiedLine[] {
  const ordinary = cart.filter(isOrdinary);
  const inCart = indexBy(ordinary, (line) => line.goods_id);
  let total = cart.length;

  return wanted.map(({ id, goods_id, add_on_activity_id, deal_id, number, offer }) => {
    const line = { id, goods_id, name: offer.name, wanted: number };
    if (add_on_activity_id !== null) return { ...line, number: 0, problem: ADD_ON };
    if (deal_id !== null) return { ...line, number: 0, problem: DEAL };

    const already = inCart.get(goods_id)?.number ?? 0;
    if (already >= number) {
      return { ...line, number: already, problem: problemOf(offer, already, target) };
    }
    const hasRoom = already > 0 || total < LIMITS.cartLines;
    const { added, problem } = hasRoom
      ? fit(offer, target, already, number - already)
      : CART_IS_FULL;
    if (already === 0 && added > 0) total += 1;
    return { ...line, number: already + added, problem };
  });
}

async function saveCopies(db: Db, entries: Entry[]): Promise<void> {
  await sql`
    insert into cart_lines (company_id, goods_id, number)
    select company_id, goods_id, number from ${rowsLike('cart_lines', entries)}
    on conflict (${KEY_COLUMNS})
    do update set number = excluded.number, is_selected = true
    where cart_lines.number < excluded.number
  `.execute(db);
}

/**
 * Copies the viewer's lines to other companies' carts, each under its own standing and caps, and
 * resolves to the outcomes by company. The caller holds those companies' locks.
 */
export async function copyLines(
  viewpoint: BuyerViewpoint,
  ids: number[],
  targets: Buyer[],
): Promise<Map<number, CopiedLine[]>> {
  const chosen = await storedLines(viewpoint, ids);
  if (chosen.length < ids.length) throw conflict(LINES_GONE);
  const source = chosen.filter((line) => line.combination_id === null);

  const goodsIds = source.map((line) => line.goods_id);
  const companyIds = targets.map((target) => target.companyId);
  const offers = indexBy(await loadOffers(viewpoint, goodsIds), (offer) => offer.id);
  const restrictionsOf = await loadRestrictions(viewpoint, companyIds, goodsIds);
  const theirLines = await viewpoint.db
    .selectFrom('cart_lines')
    .selectAll()
    .where('company_id', '=', anyOf(companyIds))
    .execute();
  const carts = groupBy(theirLines, (line) => line.company_id);

  const outcomes = new Map<number, CopiedLine[]>();
  const entries: Entry[] = [];
  for (const target of targets) {
    const { companyId: company_id } = target;
    const wanted = source.map((line) => ({
      ...line,
      offer: { ...mustGet(offers, line.goods_id), ...restrictionsOf(line.goods_id, company_id) },
    }));
    const lines = planCopy(wanted, target, carts.get(company_id) ?? []);
    outcomes.set(company_id, lines);
    for (const { goods_id, number } of lines) {
      if (number > 0) entries.push({ company_id, goods_id, number });
    }
  }
  // A cart lists its newest line first, so this keeps the sequence.
  await saveCopies(viewpoint.db, entries.reverse());

  for (const [companyId, sets] of await copySets(viewpoint, chosen, targets)) {
    mustGet(outcomes, companyId).push(...sets);
  }
  return outcomes;
}

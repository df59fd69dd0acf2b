import type { CopiedLine } from '@yaohang/shared/contract';
import { loadRestrictions } from '../catalog';
import { loadBought, loadCombinations, type Combination } from '../combinations';
import { anyOf, groupBy, indexBy, mustGet, type Buyer } from '../infra';
import { saveSets, SetPlan, type SetEntry } from './add-sets';
import type { BuyerViewpoint, StoredLine } from './lines';

/** Resolves to a function that makes a set limit one of these companies in the viewer's place. */
async function loadStandings(
  viewpoint: BuyerViewpoint,
  companyIds: number[],
  combinations: Combination[],
): Promise<(combination: Combination, companyId: number) => Combination> {
  const ids = combinations.map(({ id }) => id);
  const goodsIds = combinations.flatMap(({ parts }) => parts.map(({ offer }) => offer.id));
  const restrictionsOf = await loadRestrictions(viewpoint, companyIds, goodsIds);
  const boughtBy = await loadBought(viewpoint.db, companyIds, ids);

  return (combination, companyId) => ({
    ...combination,
    bought: boughtBy(companyId, combination.id),
    parts: combination.parts.map((part) => ({
      ...part,
      offer: { ...part.offer, ...restrictionsOf(part.offer.id, companyId) },
    })),
  });
}

/** `copyLines` for the lines that are sets: each goes whole, as many times as the store may buy it. */
export async function copySets(
  viewpoint: BuyerViewpoint,
  source: StoredLine[],
  targets: Buyer[],
): Promise<Map<number, CopiedLine[]>> {
  const outcomes = new Map<number, CopiedLine[]>();
  const ids = source.flatMap((line) => line.combination_id ?? []);
  if (ids.length === 0) return outcomes;

  const { db } = viewpoint;
  const companyIds = targets.map((target) => target.companyId);
  const combinations = await loadCombinations(viewpoint, ids);
  const asSeenBy = await loadStandings(viewpoint, companyIds, combinations);
  const lineOf = indexBy(source, (line) => line.combination_id);
  const theirLines = await db
    .selectFrom('cart_lines')
    .selectAll()
    .where('company_id', '=', anyOf(companyIds))
    .execute();
  const carts = groupBy(theirLines, (line) => line.company_id);

  const entries: SetEntry[] = [];
  for (const target of targets) {
    const plan = new SetPlan(target, carts.get(target.companyId) ?? []);
    const lines = combinations.map((combination) => {
      const { id, goods_id, number: wanted } = mustGet(lineOf, combination.id);
      const already = plan.already(combination);
      const lacking = Math.max(wanted - already, 0);
      const { added, problem } = plan.add(asSeenBy(combination, target.companyId), lacking);
      return { id, goods_id, name: combination.name, wanted, number: already + added, problem };
    });
    outcomes.set(target.companyId, lines);
    entries.push(...plan.entries);
  }
  // A cart lists its newest line first, so this keeps the sequence.
  await saveSets(db, entries.reverse());
  return outcomes;
}

import { LIMITS, SELF_SERVICE_LIMITS } from '@yaohang/shared/contract';
import type { OutputOf, ParsedInputOf } from '@yaohang/shared/contract';
import type { BuyerTransaction } from '../accounts';
import { groupBy, mustGet, sum } from '../infra';
import { askForGoods, overDailyLimit, type Wanted } from '../self-service';

type Call = 'POST /api/cart/import/requests';
type Line = ParsedInputOf<Call>['lines'][number];

/** As in the form of a single request. */
const TEXT_LENGTH = 100;

const cut = (text: string): string => Array.from(text).slice(0, TEXT_LENGTH).join('');

const productOf = ({ name, ypgg, sccj }: Line): string =>
  JSON.stringify([name, ypgg, sccj].map(cut));

const totalOf = (lines: Line[]): number =>
  Math.min(sum(lines.map(({ number }) => number)), LIMITS.unitsPerLine);

/** Numbers in different units have no sum: the first unit's is asked for, and the note has the rest. */
function wantedOf(first: Line, alike: Line[]): Wanted {
  const byUnit = groupBy(alike, ({ unit }) => unit);
  const others = [...byUnit]
    .filter(([unit]) => unit !== first.unit)
    .map(([unit, lines]) => `另要 ${totalOf(lines)} ${unit}`.trim());
  const remarks = ['来自缺货清单', first.unit && `单位：${first.unit}`, ...others];
  return {
    name: cut(first.name),
    specification: cut(first.ypgg),
    manufacturer: cut(first.sccj),
    number: totalOf(mustGet(byUnit, first.unit)),
    price: null,
    note: cut(remarks.filter(Boolean).join('，')),
  };
}

export async function requestMissing(
  context: BuyerTransaction,
  lines: Line[],
): Promise<OutputOf<Call>> {
  const byProduct = groupBy(lines, productOf);
  const summed = lines.map((line) => {
    const alike = mustGet(byProduct, productOf(line));
    return wantedOf(alike[0], alike);
  });

  const outcomes = (await askForGoods(context, summed)).map(({ outcome }) => outcome);
  const limit = overDailyLimit(SELF_SERVICE_LIMITS.requestsPerDay, '求购');
  return { outcomes, problem: outcomes.includes('over_limit') ? limit.message : null };
}

import { isFixedPrice } from '@yaohang/shared/contract';
import { groupBy, sum } from '../infra';
import { stockSourceOf } from './deal-lines';
import { capProblem, shortStock } from './line-rules';
import type { Line } from './lines';

const unitsOf = (lines: Line[]): number => sum(lines.map((line) => line.number));

const batchOf = (line: Line): number | null => stockSourceOf(line.offer).batchId;

function problemBeside(served: Line[], line: Line): string | null {
  const { offer, number } = line;
  const rivals = served.filter((other) => batchOf(other) === batchOf(line));
  const reminder = (others: Line[]): string => `（同一商品的其他行已选 ${unitsOf(others)}）`;

  const overCap = capProblem(offer, unitsOf(served) + number);
  if (overCap) return overCap + reminder(served);
  const isShort = unitsOf(rivals) + number > offer.stock;
  return isShort ? shortStock(offer, offer.stock) + reminder(rivals) : null;
}

/** A deal's line shares stock and the purchase cap with its goods' other lines, and is served first. */
export function checkSharedLimits(lines: Line[]): Line[] {
  const wanted = lines.filter((line) => line.kind === 'goods' && line.isSelected && !line.problem);
  const problems = new Map<Line, string>();

  for (const own of groupBy(wanted, (line) => line.offer.id).values()) {
    const ofDeals = own.filter((line) => isFixedPrice(line.offer.deal));
    if (ofDeals.length === 0) continue;

    const served: Line[] = [];
    for (const line of new Set([...ofDeals, ...own])) {
      const problem = problemBeside(served, line);
      if (problem) problems.set(line, problem);
      else served.push(line);
    }
  }
  return lines.map((line) => {
    const problem = problems.get(line);
    return problem ? { ...line, problem } : line;
  });
}

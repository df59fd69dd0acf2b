import { unitsOfSets, type ReturnReason } from '@yaohang/shared/contract';
import { groupBy, invalid, sum } from '../infra';
import type { AskedLine } from './estimate';
import { unitsOf } from './lines';
import type { ShippedBatch } from './returnable';

/** A recall is ours too, but excuses only the batches that are recalled. */
const OUR_FAULTS: ReturnReason[] = ['expiry', 'damaged', 'missing', 'wrong', 'quality'];

type AskedBatch = ShippedBatch & { asked: number };

/** Says what would make whole the fewest sets that cover what is asked for. Empty if they are. */
function faultOfSet(batches: AskedBatch[]): string[] {
  const combination = batches[0]?.combination;
  if (!combination || batches.every((batch) => batch.asked === 0 || batch.is_recalled)) return [];

  const lines = [...groupBy(batches, (batch) => batch.line_id).values()].flatMap((own) =>
    own.slice(0, 1).map((line) => ({
      ...line,
      asked: sum(own.map((batch) => batch.asked)),
      available: sum(own.map((batch) => batch.available)),
    })),
  );
  const sets = Math.max(...lines.map((line) => Math.ceil(line.asked / line.units_per_set)));
  // A product may have two prices in a set, and so two lines.
  const lacking = [...groupBy(lines, (line) => line.code).values()].flatMap((own) => {
    const units = sum(own.map((line) => unitsOfSets(line, sets) - line.asked));
    return units > 0 ? `${own[0].name} ${unitsOf(units, own[0])}` : [];
  });
  if (lacking.length === 0) return [];
  return [`“${combination.name}”须整套退回，退 ${sets} 套还差${lacking.join('、')}`];
}

/** A combination's price holds for the whole set, so only our own fault lets a part of one return. */
export function checkWholeSets(
  reason: ReturnReason,
  asked: AskedLine[],
  shipped: ShippedBatch[],
): void {
  if (OUR_FAULTS.includes(reason)) return;
  const numbers = new Map(asked.map((line) => [`${line.line_id} ${line.batch_id}`, line.number]));
  const batches = shipped.map((batch) => ({
    ...batch,
    asked: numbers.get(`${batch.line_id} ${batch.batch_id}`) ?? 0,
  }));
  const faults = [...groupBy(batches, (batch) => batch.combination?.id).values()].flatMap(
    faultOfSet,
  );
  if (faults.length > 0) throw invalid('lines', faults.join('；'));
}

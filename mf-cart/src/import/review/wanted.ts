import type { ListPreviewRow } from '@yaohang/shared/contract';
import { unitsText } from '@yaohang/shared/ui';
import type { Decision, Option } from './review';

interface Wanted {
  /** In the goods' selling unit, or in the list's while the row has no goods. */
  wanted: number | undefined;
  /** Asks for the number, or says what it comes to, where units differ. */
  unitNote?: string;
}

/**
 * Ten cases are not ten boxes. A number counts the unit that stood beside it when it was typed,
 * so goods that are sold in another unit wait for a number of their own.
 */
export function wantedOf(
  row: ListPreviewRow,
  { wanted: typed, wantedUnit }: Decision,
  option: Option | undefined,
): Wanted {
  const inListUnit = (wantedUnit === undefined ? typed : undefined) ?? row.wanted ?? undefined;
  if (!option) return { wanted: inListUnit };

  const { goods, terms } = option;
  const notice = terms.unit_notice ?? undefined;
  if (typed && wantedUnit === goods.bzdw) {
    const settled = `清单的单位是“${row.source.unit}”，按您填写的 ${unitsText(goods, typed)}采购`;
    return { wanted: typed, unitNote: notice && settled };
  }
  if (notice) return { wanted: undefined, unitNote: notice };
  if (typed && wantedUnit !== undefined) {
    const changed = `您填写的是 ${typed} ${wantedUnit}，本品按“${goods.bzdw}”销售，请重新填写数量`;
    return { wanted: undefined, unitNote: changed };
  }
  return { wanted: inListUnit };
}

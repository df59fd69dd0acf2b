import { LIMITS, type ListPreview, type ListPreviewRow } from '@yaohang/shared/contract';
import { storedLines } from '../cart';
import { viewpointOf } from '../catalog';
import { invalid, type BuyerContext } from '../infra';
import type { ListColumns, ListReading } from '../purchase-list-file';
import { FileRefusal } from '../table-files';
import { chosenColumns, presentTable, type ColumnChoice } from './columns';
import { review } from './review';
import { ordinaryUnitsOf } from './terms';

interface Source {
  /** The input that a fault of the whole list is reported on. */
  field: 'file' | 'text';
  read: (columns: ListColumns | undefined) => Promise<ListReading>;
}

function roomNotes(rows: ListPreviewRow[], cartLines: number): string[] {
  const adding = rows.filter(({ terms }) => terms?.in_cart === 0 && terms.number > 0);
  const newLines = new Set(adding.map(({ goods }) => goods?.id)).size;
  const room = LIMITS.cartLines - cartLines;
  if (newLines <= room) return [];
  return [`购物车最多 ${LIMITS.cartLines} 种商品，现在只能再加入 ${room} 种，请先结算或删除一部分`];
}

/** Reads a list and reviews its rows. It writes nothing, so it needs no transaction. */
export async function previewList(
  context: BuyerContext,
  { field, read }: Source,
  choice: ColumnChoice,
): Promise<ListPreview> {
  const reading = await read(chosenColumns(choice)).catch((error: unknown) => {
    throw error instanceof FileRefusal ? invalid(field, error.message) : error;
  });
  const table = presentTable(reading);
  if (reading.kind === 'needs-columns') {
    if (!choice.can_choose_columns) throw invalid(field, reading.reason);
    return { rows: [], table, columns_needed: reading.reason, notes: [] };
  }
  if (reading.rows.length === 0) throw invalid(field, '清单中没有商品行');

  const cart = await storedLines(context);
  const rows = await review(await viewpointOf(context), reading.rows, ordinaryUnitsOf(cart));
  const notes = [...reading.notes, ...roomNotes(rows, cart.length)];
  return { rows, table, columns_needed: null, notes };
}

import { isBlank, MAX_COLUMNS, type RowBudget, type SheetRow } from '../sheet';

export interface MergedRange {
  column: number;
  firstRow: number;
  lastRow: number;
}

/** Gives each row the value that the user sees beside it in a cell merged over several rows. */
export function fillMergedCells(rows: SheetRow[], ranges: MergedRange[], budget: RowBudget): void {
  if (ranges.length === 0) return;
  const indexByNumber = new Map(rows.map((row, index) => [row.number, index]));

  for (const { column, firstRow, lastRow } of ranges) {
    const first = indexByNumber.get(firstRow);
    if (first === undefined || column >= MAX_COLUMNS) continue;
    const value = rows[first]?.cells[column];
    budget.spendText(value);
    if (isBlank(value)) continue;

    for (let index = first + 1; index < rows.length; index += 1) {
      const row = rows[index];
      if (!row || row.number > lastRow) break;
      budget.spendCells(Math.max(1, column + 1 - row.cells.length));
      budget.spendText(value);
      row.cells[column] = value;
      (row.mergedDown ??= []).push(column);
    }
  }
}

import { FileRefusal } from './file-refusal';

/** A workbook's cell that is not text. A date's text is `YYYY-MM-DD`, or `YYYY-MM` for a month. */
export interface TypedCell {
  type: 'number' | 'date' | 'error';
  text: string;
}

export type Cell = string | TypedCell;

export interface SheetRow {
  /** The number that a spreadsheet shows beside the row. */
  number: number;
  cells: (Cell | undefined)[];
  /** The columns whose value comes from a merged cell that starts in a row above. */
  mergedDown?: number[];
}

/** What every format is read into. Blank rows are left out. */
export interface Sheet {
  name: string;
  rows: SheetRow[];
  isHidden?: boolean;
  /** Set for delimited text, where a stray delimiter shifts the rest of its row. */
  delimiter?: string;
}

export const MAX_COLUMNS = 1024;
const MAX_CELLS = 12_000_000;
/** Room for titles, headers and totals, which are not told from data until all is read. */
const SPARE_ROWS = 10_000;
/** Twice a whole sheet, since formatting a column can make a program write all its rows. */
const MAX_BLANK_ROWS = 2 * 1_048_576;
/** On average, and for the most rows allowed. */
const CHARACTERS_PER_ROW = 1000;

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && !/[^\s\p{Cc}\p{Cf}]/u.test(cell));
}

export function tooManyRows(maxRows: number): FileRefusal {
  const limit = maxRows.toLocaleString('en-US');
  return new FileRefusal(`文件超过 ${limit} 行的上限，请拆分成几个文件后分别导入。`);
}

export function tooManyCells(): FileRefusal {
  return new FileRefusal('表格的列或单元格过多，请删除用不到的列和工作表后重试。');
}

/** Counts rows as they are read, so that an oversized file stops before it fills the memory. */
export class RowBudget {
  private rows = 0;
  private blankRows = 0;
  private cells = 0;
  private characters = 0;

  constructor(
    private readonly maxRows: number,
    private readonly refusal: (maxRows: number) => FileRefusal = tooManyRows,
  ) {}

  addRow(sheet: Sheet, row: SheetRow): void {
    row.cells.forEach((cell) => this.spendText(cell));
    if (row.cells.every(isBlank)) {
      this.blankRows += 1;
      if (this.blankRows > MAX_BLANK_ROWS) {
        throw new FileRefusal('表格的空行过多，请删除数据下方的空行后重试。');
      }
      return;
    }

    this.rows += 1;
    if (this.rows > this.maxRows + SPARE_ROWS) throw this.refusal(this.maxRows);
    this.spendCells(row.cells.length);
    sheet.rows.push(row);
  }

  /** Shared strings and merged cells let a small file repeat one long text without end. */
  spendText(cell: Cell | undefined): void {
    this.characters += (typeof cell === 'object' ? cell.text : (cell ?? '')).length;
    if (this.characters > (this.maxRows + SPARE_ROWS) * CHARACTERS_PER_ROW) {
      throw new FileRefusal('表格中的文字过多，请删除用不到的列和过长的内容后重试。');
    }
  }

  spendCells(count: number): void {
    this.cells += count;
    if (this.cells > MAX_CELLS) throw tooManyCells();
  }
}

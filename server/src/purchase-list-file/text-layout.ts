import {
  commonestWidth,
  readDelimited,
  type Sheet,
  type SheetRow,
  splitRecords,
} from '../table-files';
import { listBudget } from './limits';
import { headerScore } from './table/titles';

const SAMPLE_CHARACTERS = 32_768;
/** The tab that Word puts after a list's number is no column. */
const INNER_TAB = /^(?!\d+[.、)）]\t[^\t]*$)\s*\S[^\t]*\t\s*\S/;
const SHARE_OF_EVEN_ROWS = 0.6;
const MAX_ALIGNED_COLUMNS = 50;

/** Reads text as a table if it is one, and else as a sheet with a whole line in each row. */
export function sheetOfText(text: string): Sheet {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const delimiter = evenDelimiter(sample);
  if (delimiter !== undefined || hasDelimitedHeader(sample)) {
    return readDelimited(text, listBudget(), headerScore, delimiter);
  }

  const lines: Sheet = { name: '', rows: [] };
  const budget = listBudget();
  let number = 0;
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    number += 1;
    budget.addRow(lines, { number, cells: [line] });
  }
  return alignedTable(lines, / {2,}/) ?? alignedTable(lines, /\s+/) ?? lines;
}

function hasDelimitedHeader(sample: string): boolean {
  const { rows } = readDelimited(sample, listBudget(), headerScore);
  return rows.some(({ cells }) => headerScore(cells) > 0);
}

/** A Chinese comma is left out: people type it, and programs do not. */
function evenDelimiter(sample: string): string | undefined {
  const lines = sample.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  if (lines.filter((line) => INNER_TAB.test(line)).length > lines.length / 2) return '\t';

  return [',', ';', '|'].find((delimiter) => {
    const rows = [...splitRecords(sample, delimiter)]
      .filter((cells) => cells.some((cell) => cell.trim() !== ''))
      .map((cells, number) => ({ number, cells }));
    const width = commonestWidth(rows);
    const even = rows.filter(({ cells }) => cells.length === width).length;
    return width > 1 && even > 1 && even >= rows.length * SHARE_OF_EVEN_ROWS;
  });
}

/** Spaces make columns only under a header, and only if every line has as many as it has. */
function alignedTable(lines: Sheet, gap: RegExp): Sheet | undefined {
  const rows = lines.rows.map(({ number, cells: [line] }): SheetRow => ({
    number,
    cells: typeof line === 'string' ? line.trim().split(gap, MAX_ALIGNED_COLUMNS) : [],
  }));
  const start = rows.findIndex(({ cells }) => headerScore(cells) > 0);
  const width = rows[start]?.cells.length;
  const isEven = rows.slice(start).every(({ cells }) => cells.length === width);
  return isEven ? { ...lines, rows } : undefined;
}

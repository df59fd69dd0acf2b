import type { Cell, RowBudget, Sheet } from '../../sheet';
import { splitRecords } from './split-records';

/** How many of a row's cells are known column titles. */
export type HeaderScore = (cells: Cell[]) => number;

const DELIMITERS = [',', '\t', ';', '|', '，', '；'];
/** A quote cannot also part fields. */
const DELIMITER_LINE = /^"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)/i;
const SAMPLE_CHARACTERS = 32_768;

/** `fallback` is the delimiter of text in which no header shows one. */
export function readDelimited(
  text: string,
  budget: RowBudget,
  headerScore: HeaderScore,
  fallback = ',',
): Sheet {
  // Excel hides a `sep=` line, so it has no row number.
  const declaration = DELIMITER_LINE.exec(text);
  const body = text.slice(declaration?.[0].length ?? 0);
  const delimiter = declaration?.[1] ?? likeliestDelimiter(body, headerScore) ?? fallback;

  const sheet: Sheet = { name: '', rows: [], delimiter };
  let number = 0;
  for (const cells of splitRecords(body, delimiter)) {
    number += 1;
    budget.addRow(sheet, { number, cells });
  }
  return sheet;
}

/** Counting characters misleads, as specifications are full of commas and semicolons. */
function likeliestDelimiter(text: string, headerScore: HeaderScore): string | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/[\r\n]+/g, '\n');
  let best: { delimiter?: string; score: number } = { score: 0 };
  for (const delimiter of DELIMITERS) {
    for (const cells of splitRecords(sample, delimiter)) {
      const score = headerScore(cells);
      if (score > best.score) best = { delimiter, score };
    }
  }
  return best.delimiter;
}

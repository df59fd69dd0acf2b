import { FORM_BREAK, SYLLABLE_MARK } from '../search-index';

export type Position = 'whole' | 'start' | 'anywhere';

/** How a word stands in a search column. */
export interface Spelling {
  written: string;
  /** As full pinyin from the start of a syllable. A text without `edge` cannot match `pattern`. */
  spoken: { edge: string; pattern: string } | undefined;
}

export function spellingOf(word: string, position: Position): Spelling {
  const before = position === 'anywhere' ? '' : FORM_BREAK;
  const after = position === 'whole' ? FORM_BREAK : '';
  const written = before + word + after;
  if (!/^[a-z][a-z\d]*$/.test(word)) return { written, spoken: undefined };

  const letters = word.toUpperCase();
  const start = before + SYLLABLE_MARK;
  const pattern = start + letters.split('').join(`${SYLLABLE_MARK}?`) + after;
  const edge = after ? letters.slice(-1) + after : start + letters.slice(0, 1);
  return { written, spoken: { edge, pattern } };
}

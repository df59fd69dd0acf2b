const SHIFT = 65_599;
const HAN_FROM = 0x3400;

/**
 * The index's keys for a text: each pair of characters, and each Chinese character alone, as a
 * 32-bit number. They narrow a search to a few rows, which are then checked against the text, so
 * a collision costs nothing but time.
 */
export function termsOf(text: string): number[] {
  const terms: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= HAN_FROM) terms.push(code);
    if (index > 0) terms.push((Math.imul(text.charCodeAt(index - 1), SHIFT) + code) | 0);
  }
  return terms;
}

/** The fewest terms that narrow a search for a word as far as all of them: a pair implies its two. */
export function termsToFind(word: string): number[] {
  if (word.length === 1) return termsOf(word);
  const singles = new Set(word.split('').flatMap(termsOf));
  return termsOf(word).filter((term) => !singles.has(term));
}

import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '../catalog';
import { termsToFind } from '../search-index';
import { spellingOf, type Position } from './spelling';
import { amountPattern } from './strengths';

type Column = 'search_names' | 'search_makers' | 'search_details' | 'search_codes';

/** What was typed, as words that must all be found. */
export interface Search {
  words: string[];
  byMaker: boolean;
}

/** Beside other words, a shorter number is a strength or a count, not part of a code. */
const SHORTEST_CODE_PART = 5;

export const allOf = (conditions: Condition[]): Condition =>
  sql`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

const anyIn = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

/** The word as it is written, or as full pinyin from the start of a syllable. */
function holds(column: Column, word: string, position: Position): Condition {
  const { written, spoken } = spellingOf(word, position);
  const has = (text: string): Condition => sql`strpos(${sql.ref(column)}, ${text}) > 0`;
  const hasPinyin = column === 'search_names' || column === 'search_makers';
  if (!hasPinyin || !spoken) return has(written);

  // A pattern is slow, so most texts are turned away by one letter first.
  const isSpoken = allOf([has(spoken.edge), sql`${sql.ref(column)} ~ ${spoken.pattern}`]);
  return anyIn([has(written), isSpoken]);
}

const TEXT_COLUMNS: Column[] = ['search_names', 'search_makers', 'search_details'];

function isFound(word: string, { words, byMaker }: Search): Condition {
  if (byMaker) return holds('search_makers', word, 'anywhere');

  // Beside other words an amount is a strength or a count. Alone, it may be part of anything.
  const isAlone = words.length === 1;
  const amount = amountPattern(word);
  const ways: Condition[] = [];
  for (const column of TEXT_COLUMNS) {
    if (amount) ways.push(sql`${sql.ref(column)} ~ ${amount}`);
    if (!amount || isAlone) ways.push(holds(column, word, 'anywhere'));
  }
  if (isAlone || word.length >= SHORTEST_CODE_PART)
    ways.push(holds('search_codes', word, 'anywhere'));
  return anyIn(ways);
}

/** A strength may stand in the goods in another unit, so the index cannot be asked for it. */
const isIndexed = (word: string): boolean => /\d$/.test(word) || !amountPattern(word);

export function matches(search: Search): Condition {
  const terms = search.words.filter(isIndexed).flatMap(termsToFind);
  // The subquery hides the terms, so that one plan serves every word.
  const holdsTerms: Condition = sql`search_terms @> (select ${terms}::integer[])`;
  const indexed = terms.length > 0 ? [holdsTerms] : [];
  const found = search.words.map((word) => isFound(word, search));
  const isWholeCode = holds('search_codes', search.words.join(' '), 'whole');
  return allOf([...indexed, search.byMaker ? allOf(found) : anyIn([allOf(found), isWholeCode])]);
}

/** 0 for an exact code, 1 for an exact name, 2 for a name's start, 3 for its middle, else 4. */
export function rankOf({ words, byMaker }: Search): RawBuilder<number> {
  const column = byMaker ? 'search_makers' : 'search_names';
  const someWordAt = (position: Position): Condition =>
    anyIn([...new Set([...words, words.join('')])].map((word) => holds(column, word, position)));

  return sql`case
    when ${holds('search_codes', words.join(' '), 'whole')} then 0
    when ${someWordAt('whole')} then 1
    when ${someWordAt('start')} then 2
    when ${someWordAt('anywhere')} then 3
    else 4
  end`;
}

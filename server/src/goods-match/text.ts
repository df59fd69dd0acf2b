import { createHash } from 'node:crypto';

/** What a spreadsheet's author writes for "nothing". */
const PLACEHOLDER = /^(?:[-_/\\.?*]+|无|暂无|不详|不限|任意|均可|n\/a|null|none)$/;

/** Longer than any real cell. It bounds the work of every pattern that is run on plain text. */
const LONGEST_CELL = 600;

/** Stands for a cell that is too long to take apart, so that it fits only its own copy. */
const digestOf = (text: string): string => `过长${createHash('sha256').update(text).digest('hex')}`;

/** Half-width lower case without accents, with one kind of bracket, dash, colon and "times". */
export function plainOf(text: string): string {
  const plain = text
    .replace(/[®™©]/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`]/gu, '')
    .replace(/[[{【〔〖〈《<]/g, '(')
    .replace(/[\]}】〕〗〉》>]/g, ')')
    .replace(/[×✕✖╳∗]/g, '*')
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('∶', ':')
    .replace(/(?<=\d)。(?=\d)/g, '.')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (plain.length > LONGEST_CELL) return digestOf(plain);
  return PLACEHOLDER.test(plain) ? '' : plain;
}

export const hasHan = (text: string): boolean => /\p{Script=Han}/u.test(text);

export const hanOf = (text: string): string => text.match(/\p{Script=Han}/gu)?.join('') ?? '';

/** The words of a table that is written as running text. */
export const wordsIn = (table: string): string[] => table.match(/\S+/g) ?? [];

/** The source of a pattern for any of the words, trying longer ones first. */
export function anyOf(words: Iterable<string>): string {
  const longestFirst = [...words].sort((one, other) => other.length - one.length);
  return `(?:${longestFirst.join('|')})`;
}

/** From a table such as `颗粒=冲剂=颗粒剂 片`, each spelling with the first of its group. */
export function synonymsIn(table: string): Map<string, string> {
  const groups = wordsIn(table).map((group) => group.split('='));
  return new Map(
    groups.flatMap(([usual = '', ...others]) =>
      [usual, ...others].map((spelling) => [spelling, usual] as const),
    ),
  );
}

export const isSameList = <Item>(one: readonly Item[], other: readonly Item[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

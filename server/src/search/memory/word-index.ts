import { termsOf, termsToFind } from '../../search-index';
import { spellingOf, type Position } from '../spelling';
import { amountPattern } from '../strengths';
import { BestHits } from './best-hits';
import type { GoodsTexts } from './changes';
import { TextSet, type Text } from './text-set';

const WHOLE_CODE = 0;
const WHOLE_NAME = 1;
const NAME_START = 2;
const IN_NAME = 3;
const OUTSIDE_NAME = 4;

/** `holds` of `matching.ts`, for a text at hand. Only names and makers have pinyin to match. */
function testFor(word: string, position: Position): (text: Text) => boolean {
  const { written, spoken } = spellingOf(word, position);
  const pattern = spoken && new RegExp(spoken.pattern);
  return ({ value }) => value.includes(written) || (pattern?.test(value) ?? false);
}

/** Codes are all distinct and would not fit. Their shapes are few, and hold the same letters. */
const shapeOf = (codes: string): string => codes.replace(/\d+/g, '0');

/** The listed goods by their distinct names, makers, details and shapes of code. */
export class WordIndex {
  private readonly slotById = new Map<number, number>();
  // By slot. A search meets thousands of goods, and an object for each would miss the CPU's cache.
  private readonly ids: number[] = [];
  private readonly units: number[] = [];
  private readonly texts: Text[][] = [];

  private readonly names = new TextSet();
  private readonly makers = new TextSet();
  private readonly details = new TextSet();
  private readonly codeShapes = new TextSet();
  /** Tells the words with digits that are in no code. */
  private readonly termsInCodes = new Set<number>();

  put(goods: GoodsTexts): void {
    const slot = this.slotById.get(goods.id) ?? this.ids.length;
    const before = this.texts[slot] ?? [];
    const after = goods.status === 'listed' ? this.textsOf(goods) : [];
    for (const text of before) {
      if (!after.includes(text)) text.slots.splice(text.slots.indexOf(slot), 1);
    }
    for (const text of after) if (!before.includes(text)) text.slots.push(slot);

    this.slotById.set(goods.id, slot);
    this.ids[slot] = goods.id;
    this.units[slot] = goods.units;
    this.texts[slot] = after;
    for (const term of termsOf(goods.search_codes)) this.termsInCodes.add(term);
  }

  /** Undefined for an amount, a code's digits, or a lone letter, which has no term to go by. */
  find(word: string, count: number): BestHits | undefined {
    const terms = termsToFind(word);
    const hasDigit = /\d/.test(word);
    const mayBeCode = hasDigit && terms.every((term) => this.termsInCodes.has(term));
    if (terms.length === 0 || mayBeCode || amountPattern(word)) return undefined;

    const hits = new BestHits(count);
    const isCounted = new Uint8Array(this.ids.length);
    for (const [rank, texts] of this.textsByRank(word, hasDigit)) {
      for (const { slots } of texts) {
        for (const slot of slots) {
          if (isCounted[slot]) continue;
          isCounted[slot] = 1;
          hits.total += 1;
          const units = this.units[slot] ?? 0;
          if (hits.mayKeep(rank, units)) hits.keep({ id: this.ids[slot] ?? 0, rank, units });
        }
      }
    }
    return hits;
  }

  private textsOf(goods: GoodsTexts): Text[] {
    return [
      this.names.textOf(goods.search_names),
      this.makers.textOf(goods.search_makers),
      this.details.textOf(goods.search_details),
      this.codeShapes.textOf(shapeOf(goods.search_codes)),
    ];
  }

  /** As `rankOf` ranks, best first. */
  private textsByRank(word: string, hasDigit: boolean): [number, Text[]][] {
    const holdsWord = testFor(word, 'anywhere');
    const isWord = testFor(word, 'whole');
    const holding = (texts: TextSet): Text[] => texts.candidatesFor(word).filter(holdsWord);

    const codes = hasDigit ? [] : holding(this.codeShapes);
    const names = holding(this.names);
    const started = names.filter(testFor(word, 'start'));
    return [
      [WHOLE_CODE, codes.filter(isWord)],
      [WHOLE_NAME, started.filter(isWord)],
      [NAME_START, started],
      [IN_NAME, names],
      [OUTSIDE_NAME, [...holding(this.makers), ...holding(this.details), ...codes]],
    ];
  }
}

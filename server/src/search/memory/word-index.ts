import { termsOf, termsToFind } from '../../search-index';
import { spellingOf, type Position } from '../spelling';
import { amountPattern } from '../strengths';
import type { GoodsTexts } from './changes';
import { TextSet, type Text } from './text-set';

interface Entry {
  id: number;
  units: number;
  name: Text<Entry>;
  maker: Text<Entry>;
  details: Text<Entry>;
}

export interface Hit {
  id: number;
  rank: number;
  units: number;
}

const RANKED_POSITIONS: Position[] = ['whole', 'start', 'anywhere'];
const OUTSIDE_NAME = 4;

/** `holds` of `matching.ts`, for a text at hand. Only names and makers have pinyin to match. */
function testFor(word: string, position: Position): (text: Text<Entry>) => boolean {
  const { written, spoken } = spellingOf(word, position);
  const pattern = spoken && new RegExp(spoken.pattern);
  return ({ value }) => value.includes(written) || (pattern?.test(value) ?? false);
}

const byRelevance = (one: Hit, other: Hit): number =>
  one.rank - other.rank || other.units - one.units || one.id - other.id;

/** The listed goods by their distinct names, makers and details. */
export class WordIndex {
  private readonly entries = new Map<number, Entry>();
  private readonly names = new TextSet<Entry>();
  private readonly makers = new TextSet<Entry>();
  private readonly details = new TextSet<Entry>();
  /** Codes are all distinct and would not fit. This tells the words that are in none of them. */
  private readonly termsInCodes = new Set<number>();

  put(goods: GoodsTexts): void {
    const old = this.entries.get(goods.id);
    if (old) for (const text of [old.name, old.maker, old.details]) text.goods.delete(old);
    this.entries.delete(goods.id);
    if (goods.status !== 'listed') return;

    const name = this.names.textOf(goods.search_names);
    const maker = this.makers.textOf(goods.search_makers);
    const details = this.details.textOf(goods.search_details);
    const entry = { id: goods.id, units: goods.units, name, maker, details };
    this.entries.set(entry.id, entry);
    for (const text of [name, maker, details]) text.goods.add(entry);
    for (const term of termsOf(goods.search_codes)) this.termsInCodes.add(term);
  }

  /** The best `count` hits and the number of all. Undefined for an amount, or a possible code. */
  find(word: string, count: number): { total: number; best: Hit[] } | undefined {
    const mayBeCode = termsToFind(word).every((term) => this.termsInCodes.has(term));
    if (mayBeCode || amountPattern(word)) return undefined;

    const best: Hit[] = [];
    let total = 0;
    this.eachHit(word, (hit) => {
      total += 1;
      const last = best[count - 1];
      if (last && byRelevance(last, hit) < 0) return;
      best.splice(best.findLastIndex((other) => byRelevance(other, hit) < 0) + 1, 0, hit);
      if (best.length > count) best.pop();
    });
    return { total, best };
  }

  /** Ranks as `rankOf` does. */
  private eachHit(word: string, visit: (hit: Hit) => void): void {
    const holdsWord = testFor(word, 'anywhere');
    const rankTests = RANKED_POSITIONS.map((position) => testFor(word, position));
    const holding = (texts: TextSet<Entry>): Set<Text<Entry>> =>
      new Set(texts.candidatesFor(word).filter(holdsWord));
    const [names, makers] = [holding(this.names), holding(this.makers)];

    for (const name of names) {
      const rank = 1 + rankTests.findIndex((test) => test(name));
      for (const { id, units } of name.goods) visit({ id, rank, units });
    }
    for (const maker of makers) {
      for (const { id, units, name } of maker.goods) {
        if (!names.has(name)) visit({ id, rank: OUTSIDE_NAME, units });
      }
    }
    for (const details of holding(this.details)) {
      for (const { id, units, name, maker } of details.goods) {
        if (!names.has(name) && !makers.has(maker)) visit({ id, rank: OUTSIDE_NAME, units });
      }
    }
  }
}

import { SYLLABLE_MARK, termsOf, termsToFind } from '../../search-index';

/** A text that many goods share, and which is therefore tested once. */
export interface Text {
  value: string;
  /** Of the goods that have it, in their `WordIndex`. */
  slots: number[];
}

/** The distinct texts of one search column, under the terms of the database's own index. */
export class TextSet {
  private readonly byValue = new Map<string, Text>();
  private readonly byTerm = new Map<number, Text[]>();

  textOf(value: string): Text {
    return this.byValue.get(value) ?? this.add(value);
  }

  /** Those with the word's rarest term, which include all that hold the word. */
  candidatesFor(word: string): Text[] {
    const lists = termsToFind(word).map((term) => this.byTerm.get(term) ?? []);
    return lists.sort((one, other) => one.length - other.length)[0] ?? [];
  }

  private add(value: string): Text {
    const text: Text = { value, slots: [] };
    this.byValue.set(value, text);

    const asTyped = value.replaceAll(SYLLABLE_MARK, '').toLowerCase();
    for (const term of new Set(termsOf(asTyped))) {
      const texts = this.byTerm.get(term);
      if (texts) texts.push(text);
      else this.byTerm.set(term, [text]);
    }
    return text;
  }
}

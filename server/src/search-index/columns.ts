import { fold, withoutApprovalPrefix } from './fold';
import { chineseNameOf, shortNamesOf } from './other-names';
import { readingsOf } from './readings';
import { remembering } from './remembering';
import { termsOf } from './terms';

/**
 * A search column holds the forms of its texts, each between line breaks: the folded text, its
 * initials, and its full pinyin. The last is in capitals with a tab before each syllable, so that
 * `ejiao` can be held to begin at one, and finds 阿胶 but not 止咳胶囊. No search word has either mark.
 */
export const FORM_BREAK = '\n';
export const SYLLABLE_MARK = '\t';

export interface Searchable {
  name: string;
  trade_name: string;
  mnemonic: string;
  manufacturer: string;
  specification: string;
  dosage_form: string;
  code: string;
  barcode: string;
  approval_number: string;
}

export interface SearchColumns {
  search_names: string;
  search_makers: string;
  search_details: string;
  search_codes: string;
  /** An array literal, which PostgreSQL reads in half the time that a JSON array takes. */
  search_terms: string;
}

/** One text's share of a column and of the terms, joined once so that a write only adds them up. */
interface Indexed {
  forms: string;
  terms: string;
}

function indexed(forms: string[], plainForms: string[]): Indexed {
  const terms = new Set<number>();
  for (const form of plainForms) for (const term of termsOf(form)) terms.add(term);
  return { forms: [...new Set(forms)].join(FORM_BREAK), terms: [...terms].join(',') };
}

function written(text: string): Indexed {
  const form = fold(text);
  return { forms: form, terms: termsOf(form).join(',') };
}

function writtenAndSpoken(text: string): Indexed {
  const folded = fold(text);
  const readings = readingsOf(folded);
  const initials = readings.map((reading) => reading.map((syllable) => syllable[0]).join(''));
  const marked = readings.map(
    (reading) => SYLLABLE_MARK + reading.join(SYLLABLE_MARK).toUpperCase(),
  );
  const unmarked = readings.map((reading) => reading.join(''));
  return indexed([folded, ...initials, ...marked], [folded, ...initials, ...unmarked]);
}

const indexName = remembering(writtenAndSpoken);
const indexDetail = remembering(written);

function toColumn(texts: Indexed[]): string {
  return ['', ...texts.map(({ forms }) => forms).filter(Boolean), ''].join(FORM_BREAK);
}

/** Computed on every write of goods. */
export function searchColumnsOf(goods: Searchable, brandName: string): SearchColumns {
  const names = [
    ...[goods.name, goods.trade_name].map(indexName),
    ...[goods.mnemonic, ...shortNamesOf(goods.name)].map(indexDetail),
  ];
  const makers = [goods.manufacturer, chineseNameOf(goods.manufacturer), brandName].map(indexName);
  const details = [goods.specification, goods.dosage_form].map(indexDetail);
  const codes = [goods.code, goods.barcode, withoutApprovalPrefix(goods.approval_number)].map(
    written,
  );

  // A term may come twice, from two texts. The index keeps it once.
  const terms = [...names, ...makers, ...details, ...codes].map((text) => text.terms);
  return {
    search_names: toColumn(names),
    search_makers: toColumn(makers),
    search_details: toColumn(details),
    search_codes: toColumn(codes),
    search_terms: `{${terms.filter(Boolean).join(',')}}`,
  };
}

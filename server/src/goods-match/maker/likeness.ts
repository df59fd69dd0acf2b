// A quick test of two makers' names. It must pass all that could agree, and may pass others.
import { PROVINCES } from '../places';
import { anyOf, hanOf } from '../text';

const NOT_CHINESE = /[a-z\dａ-ｚ０-９]/i;

/** Hundreds of makers have each of these, so they tell none. */
const GENERIC = /股份|有限|责任|公司|集团|制药|药业/g;
const LEADING_PROVINCE = new RegExp(`^${anyOf(PROVINCES.keys())}`);

/** However a maker's name is shortened, two of its characters are left: 华药 of 华北制药. */
const FEWEST_SHARED = 2;

/** A foreign name, or 999, can agree with one that has none of its characters. */
export const isAllChinese = (maker: string): boolean => !NOT_CHINESE.test(maker);

/** Tests whether a text could name this maker. Undefined if any text could. */
export function likenessTo(maker: string): ((text: string) => boolean) | undefined {
  const name = hanOf(maker.normalize('NFKC'));
  const telling = [...new Set(name.replace(LEADING_PROVINCE, '').replace(GENERIC, ''))];
  if (telling.length < FEWEST_SHARED || !isAllChinese(maker)) return undefined;
  return (text) => telling.filter((character) => text.includes(character)).length >= FEWEST_SHARED;
}

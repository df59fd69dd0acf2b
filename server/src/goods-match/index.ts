/**
 * Judges whether a row of a buyer's list means given goods: see docs/reference/matching.md.
 *
 * Index goods under `nameKeysOf` of their name and trade name, and fetch a row's by `lookupKeysOf`.
 * Then judge all rows of a request with one `createMatcher()`, which reads each text once.
 */
export { contentsOf } from './contents';
export type { Contents, Description, Difference, Judgement } from './description';
export { isAllChinese, likenessTo } from './maker/likeness';
export { conflictsWith, createMatcher, matchAmong, type Matcher } from './matcher';
export { lookupKeysOf, nameKeysOf } from './name/keys';
export { spellingKeyOf } from './spelling-key';
export { hanOf } from './text';

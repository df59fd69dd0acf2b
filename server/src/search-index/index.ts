export { FORM_BREAK, searchColumnsOf, SYLLABLE_MARK, type SearchColumns } from './columns';
export { fold, gramsOf, isHan, withoutApprovalPrefix } from './fold';
export { chineseNameOf } from './other-names';
export { readingsOf } from './readings';
export { remembering } from './remembering';
export { termsOf, termsToFind } from './terms';

import { MATCH_WAY_LABELS, type ListCandidate } from '@yaohang/shared/contract';
import type { ListPreviewRow } from '@yaohang/shared/contract';
import type { Decision, Option } from './review';

export const asOption = ({ differences, terms, ...goods }: ListCandidate): Option => ({
  goods,
  differences,
  terms,
});

function matchOf({ status, goods, terms }: ListPreviewRow): Option | undefined {
  if (status !== 'matched' || !goods || !terms) return undefined;
  return { goods, differences: [], terms };
}

/** What the row would be bought as. A candidate counts only once the buyer has chosen it. */
export function optionInForce(row: ListPreviewRow, decision: Decision): Option | undefined {
  return decision.choice ?? (decision.isForgotten ? undefined : matchOf(row));
}

/** The row's match, its candidates, then what was found by search. Their digits never shift. */
export function optionsOf(row: ListPreviewRow, { choice }: Decision): Option[] {
  const offered = [matchOf(row) ?? [], row.candidates.map(asOption)].flat();
  const isFromSearch = choice && !offered.some(({ goods }) => goods.id === choice.goods.id);
  return isFromSearch ? [...offered, choice] : offered;
}

/** A match stands alone, so that a stray digit cannot replace it. */
export function shownOptions(row: ListPreviewRow, decision: Decision): Option[] {
  const isPlainMatch = row.status === 'matched' && !decision.choice && !decision.isForgotten;
  return isPlainMatch || decision.added ? [] : optionsOf(row, decision);
}

export const isFromMemory = ({ matched_by: way }: ListPreviewRow): boolean =>
  way === 'own_code' || way === 'choice';

/** A substitute for goods that cannot be bought today is, unless said otherwise, for today. */
export const willRemember = (row: ListPreviewRow, decision: Decision): boolean =>
  decision.remember ?? row.status !== 'blocked';

/** How the row came by its goods, or '' if it has none. */
export function wayText(row: ListPreviewRow, decision: Decision): string {
  if (decision.choice) return '手动选择';
  return row.matched_by && !decision.isForgotten ? `按${MATCH_WAY_LABELS[row.matched_by]}匹配` : '';
}

import { LIST_STATUS_LABELS, type ListPreviewRow } from '@yaohang/shared/contract';
import { isOpen, type RowPlan } from './plan';

/** In the order of the table: what needs a decision first, and what needs nothing last. */
export const GROUP_LABELS = {
  ambiguous: LIST_STATUS_LABELS.ambiguous,
  invalid: LIST_STATUS_LABELS.invalid,
  missing: LIST_STATUS_LABELS.missing,
  blocked: LIST_STATUS_LABELS.blocked,
  noticed: '需留意',
  matched: LIST_STATUS_LABELS.matched,
} as const;

export type Group = keyof typeof GROUP_LABELS;

export const GROUPS = Object.keys(GROUP_LABELS) as Group[];

/** Goes by the preview alone, so that a row keeps its place when the buyer settles it. */
function groupOf({ status, terms, duplicates, notices }: ListPreviewRow): Group {
  if (status !== 'matched') return status;
  const hasTerms = Boolean(terms?.adjustment || terms?.unit_notice || terms?.in_cart);
  return hasTerms || duplicates.length > 0 || notices.length > 0 ? 'noticed' : 'matched';
}

export const inGroup = (plans: RowPlan[], group: Group): RowPlan[] =>
  plans.filter(({ row }) => groupOf(row) === group);

export const doubtfulFirst = (plans: RowPlan[]): RowPlan[] =>
  GROUPS.flatMap((group) => inGroup(plans, group));

/** The nearest other row that waits for the buyer, looking down and then from the top. */
export function nextOpen(shown: RowPlan[], index: number): RowPlan | undefined {
  const place = shown.findIndex((plan) => plan.index === index);
  return [...shown.slice(place + 1), ...shown.slice(0, Math.max(place, 0))].find(isOpen);
}

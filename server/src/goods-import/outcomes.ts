import {
  IMPORT_OUTCOME_LABELS,
  IMPORT_TALLIES,
  IMPORT_TALLY_LABELS,
} from '@yaohang/shared/contract';
import type { AuditChange, ImportCounts, ImportOutcome, ImportRow } from '@yaohang/shared/contract';
import { mustGet } from '../infra';
import type { Plan, Step } from './plan';
import type { GoodsFileRow } from './read-goods-file';

export type RowOutcome = Omit<ImportRow, 'id'>;

/** Enough to know new goods by. The audit log has every field. */
const SHOWN_OF_NEW_GOODS = new Set(['规格', '生产厂家', '价格']);

function shownChanges({ isNew, changes, stock, record }: Step, isAlone: boolean): AuditChange[] {
  const own = isNew ? changes.filter(({ field }) => SHOWN_OF_NEW_GOODS.has(field)) : changes;
  const all = [...own, ...(stock?.changes ?? [])];
  return isAlone ? all : all.map((each) => ({ ...each, field: `${record.code} ${each.field}` }));
}

export function outcomeOf(row: GoodsFileRow, plan: Plan, held: Map<string, string>): RowOutcome {
  const blank = { place: row.place, code: '', name: '', hold_reason: '', changes: [], cells: [] };
  if (row.kind === 'skipped') return { ...blank, outcome: 'skipped', remarks: [row.reason] };
  if (row.kind === 'refused') {
    const { code = '', name = '', cells = [], reason } = row;
    return { ...blank, code, name, cells, outcome: 'refused', remarks: [reason] };
  }

  const steps = row.entries.map((entry) => mustGet(plan.steps, entry));
  const codes = steps.map(({ record }) => record.code);
  const changes = steps.flatMap((step) => shownChanges(step, steps.length === 1));
  const ifStored = changes.length > 0 ? 'updated' : 'unchanged';
  return {
    place: row.place,
    cells: [],
    code: codes.join('、'),
    name: steps[0]?.record.name ?? '',
    outcome: steps.some((step) => step.isNew) ? 'added' : ifStored,
    hold_reason: codes.map((code) => held.get(code)).find(Boolean) ?? '',
    changes,
    remarks: [
      ...row.warnings,
      ...new Set(steps.flatMap((step) => step.warning ?? [])),
      ...steps.flatMap((step) => step.stock?.warnings ?? []),
    ],
  };
}

export function countOutcomes(outcomes: RowOutcome[], earlier?: ImportCounts): ImportCounts {
  const start = IMPORT_TALLIES.map((tally) => [tally, earlier?.[tally] ?? 0]);
  const counts = Object.fromEntries(start) as ImportCounts;
  for (const { outcome, hold_reason, remarks } of outcomes) {
    counts[outcome] += 1;
    if (hold_reason) counts.held += 1;
    if (remarks.length > 0 && outcome !== 'refused' && outcome !== 'skipped') counts.warned += 1;
  }
  return counts;
}

export function countsText(counts: ImportCounts): string {
  const outcomes = Object.keys(IMPORT_OUTCOME_LABELS) as ImportOutcome[];
  const text = outcomes.map((each) => `${IMPORT_OUTCOME_LABELS[each]} ${counts[each]}`).join('，');
  return counts.held > 0 ? `${text}；其中${IMPORT_TALLY_LABELS.held} ${counts.held}` : text;
}

export function explanationOf({ hold_reason, remarks }: RowOutcome): string {
  const hold = hold_reason ? [`${IMPORT_TALLY_LABELS.held}（${hold_reason}）`] : [];
  return [...hold, ...remarks].join('；');
}

const changeText = ({ field, from, to }: AuditChange): string =>
  `${field}：${from && `${from} → `}${to}`;

export function reportRows(outcomes: RowOutcome[]): string[][] {
  return [
    ['位置', '商品编码', '商品名称', '结果', '变更', '说明'],
    ...outcomes.map((row) => [
      row.place,
      row.code,
      row.name,
      IMPORT_OUTCOME_LABELS[row.outcome],
      row.changes.map(changeText).join('；'),
      explanationOf(row),
    ]),
  ];
}

import type { ImportRight } from '@yaohang/shared/contract';
import { sql } from 'kysely';
import { audit, type AuditContext, type AuditEntry } from '../audit';
import { goodsSubject, type GoodsRecord } from '../catalog';
import { groupBy, indexBy, mustGet, type Transaction } from '../infra';
import { holdReasons, saveScreenedGoods } from '../online-ban';
import { importCounts } from '../stock';
import { outcomeOf, type RowOutcome } from './outcomes';
import { planChunk, rightsNeededBy, type Plan, type Step } from './plan';
import type { GoodsFileRow } from './read-goods-file';

interface ChunkResult {
  outcomes: RowOutcome[];
  neededRights: ImportRight[];
}

/** Two imports at once would each take the same code for a new one. */
async function takeTurn(db: Transaction): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('import goods'))`.execute(db);
}

function recordsOf(steps: Step[]): Map<string, GoodsRecord> {
  return indexBy(
    steps.map(({ record }) => record),
    ({ code }) => code,
  );
}

/** Saves the goods that differ, and those that do not but have since come under the ban. */
async function saveChanged(
  context: AuditContext,
  steps: Step[],
): Promise<{ ids: Map<string, number>; held: Map<string, string> }> {
  const changed = recordsOf(steps.filter(({ changes }) => changes.length > 0));
  const unchanged = [...recordsOf(steps).values()].filter(({ code }) => !changed.has(code));
  const suspected = await holdReasons(context.db, unchanged);
  const toHold = unchanged.filter(({ code, status }) => suspected.has(code) && status !== 'held');

  const { ids, held } = await saveScreenedGoods(context, [...changed.values(), ...toHold]);
  return { ids, held: new Map([...suspected, ...held]) };
}

/** One entry for each product, whatever the number of its rows in the chunk. */
function auditEntries(steps: Step[], idOf: (step: Step) => number, reason: string): AuditEntry[] {
  return [...groupBy(steps, idOf)].flatMap(([id, own]) => {
    const changes = own.flatMap((step) => [...step.changes, ...(step.stock?.changes ?? [])]);
    const [first] = own;
    if (changes.length === 0) return [];
    const subject = goodsSubject({ id, name: first.record.name, code: first.record.code });
    return { action: first.isNew ? '导入新增' : '导入更新', subject, changes, reason };
  });
}

function resultOf(rows: GoodsFileRow[], plan: Plan, held: Map<string, string>): ChunkResult {
  const outcomes = rows.map((row) => outcomeOf(row, plan, held));
  return { outcomes, neededRights: rightsNeededBy(plan) };
}

/** Imports some rows with a fixed number of queries, and writes only what differs. */
export async function importChunk(
  context: AuditContext,
  rows: GoodsFileRow[],
  fileName: string,
): Promise<ChunkResult> {
  await takeTurn(context.db);
  const plan = await planChunk(context, rows, fileName);
  const steps = [...plan.steps.values()];

  const { ids, held } = await saveChanged(context, steps);
  const idOf = ({ stored, record }: Step): number => stored?.id ?? mustGet(ids, record.code);
  const counts = steps.flatMap((step) =>
    step.stock?.changes.length ? { ...step.stock.batch, goodsId: idOf(step) } : [],
  );
  await importCounts(context, counts, plan.storedBatches);
  await audit(context, auditEntries(steps, idOf, fileName));
  return resultOf(rows, plan, held);
}

/** What `importChunk` would answer, from the same plan. It changes nothing. */
export async function previewChunk(
  context: AuditContext,
  rows: GoodsFileRow[],
  fileName: string,
): Promise<ChunkResult> {
  const { db } = context;
  // Planning adds the categories and brands that are new, which the labels and the ban then read.
  await sql`savepoint preview`.execute(db);
  await takeTurn(db);
  const plan = await planChunk(context, rows, fileName);
  const held = await holdReasons(db, [...recordsOf([...plan.steps.values()]).values()]);
  await sql`rollback to savepoint preview`.execute(db);
  return resultOf(rows, plan, held);
}

import type { Fen, Goods, ListPreviewRow, Yuan } from '@yaohang/shared/contract';
import { toFen } from '@yaohang/shared/contract';
import { unitPrice, unitsText } from '@yaohang/shared/ui';
import { fitNumber } from './fit-number';
import { optionInForce } from './options';
import type { Decision, Option, Review } from './review';
import { wantedOf } from './wanted';

export const ROW_STATE_LABELS = {
  open: '待处理',
  ready: '待加入',
  added: '已加入',
  requested: '已求购',
  skipped: '已跳过',
} as const;

export type RowState = keyof typeof ROW_STATE_LABELS;

/** What becomes of one row, given the buyer's decisions, the other rows and the cart. */
export interface RowPlan {
  index: number;
  row: ListPreviewRow;
  decision: Decision;
  state: RowState;
  goods: Goods | undefined;
  wanted: number | undefined;
  /** Units that will go, or have gone, into the cart. */
  number: number;
  /** Why `number` is not the wanted number. */
  adjustment?: string;
  /** The row is about to add to a line that the cart already has. */
  addsToLine?: boolean;
  price: Yuan | undefined;
  notes: string[];
}

export type ReadyPlan = RowPlan & { goods: Goods };

/** Units in the cart by goods id, or undefined until the cart has been read. */
export type InCart = ReadonlyMap<number, number> | undefined;

/** The rows that are about to add to one line of the cart. */
interface Claim {
  inCart: number;
  total: number;
  rowNumbers: number[];
}

const UNDECIDED: Decision = {};
const MOST_NAMED_ROWS = 5;

function duplicateNotice({ rowNumbers }: Claim, own: number): string | undefined {
  if (rowNumbers.length === 1) return undefined;
  const others = rowNumbers.slice(0, MOST_NAMED_ROWS + 1).filter((number) => number !== own);
  const more = others.length < rowNumbers.length - 1 ? '等' : '';
  return `与第 ${others.join('、')} 行${more}是同一商品，数量将合并`;
}

const stated = (notes: (string | undefined)[]): string[] =>
  notes.filter((note) => note !== undefined);

function planRow(
  { index, row, decision }: Pick<RowPlan, 'index' | 'row' | 'decision'>,
  claimOn: (option: Option) => Claim,
): RowPlan {
  const option = optionInForce(row, decision);
  const { wanted, unitNote } = wantedOf(row, decision, option);
  const notes = stated([...row.notices, unitNote, decision.problem]);
  const goods = option?.goods;
  const plan = { index, row, decision, goods, wanted, number: 0, price: undefined, notes };

  if (decision.added) {
    const told = stated([...notes, decision.adjustment]);
    return { ...plan, state: 'added', number: decision.added, notes: told };
  }
  if (decision.isSkipped) return { ...plan, state: 'skipped' };
  if (!option) return { ...plan, state: decision.isRequested ? 'requested' : 'open' };
  if (decision.problem) return { ...plan, state: 'open' };
  if (!wanted) {
    // The note about the unit asks for a number itself.
    return { ...plan, state: 'open', notes: unitNote ? notes : [...notes, '请填写数量'] };
  }

  const claim = claimOn(option);
  const { number, adjustment } = fitNumber(option.goods, wanted, claim.total);
  claim.total += number;
  claim.rowNumbers.push(row.row_number);

  const addsToLine = claim.inCart > 0;
  const held = addsToLine ? `购物车中已有 ${unitsText(option.goods, claim.inCart)}` : undefined;
  const state = number > 0 ? 'ready' : 'open';
  return {
    ...plan,
    state,
    number,
    adjustment,
    addsToLine,
    notes: stated([...notes, adjustment, held]),
  };
}

/** One plan for each row, in the list's order. */
export function planRows({ list, decisions }: Review, inCart: InCart): RowPlan[] {
  const claims = new Map<number, Claim>();

  function claimOn({ goods, terms }: Option): Claim {
    const held = (inCart ? inCart.get(goods.id) : terms.in_cart) ?? 0;
    const claim = claims.get(goods.id) ?? { inCart: held, total: held, rowNumbers: [] };
    claims.set(goods.id, claim);
    return claim;
  }

  const plans = list.preview.rows.map((row, index) =>
    planRow({ index, row, decision: decisions[index] ?? UNDECIDED }, claimOn),
  );

  // A ladder's price and the duplicates are known only once every row has been counted.
  return plans.map((plan) => {
    if (!plan.goods) return plan;
    const claim = claims.get(plan.goods.id);
    const price = unitPrice(plan.goods, claim?.total ?? plan.number);
    if (!claim?.rowNumbers.includes(plan.row.row_number)) return { ...plan, price };
    const notes = stated([...plan.notes, duplicateNotice(claim, plan.row.row_number)]);
    return { ...plan, price, notes };
  });
}

export const isOpen = (plan: RowPlan): boolean => plan.state === 'open';

export const isReady = (plan: RowPlan): plan is ReadyPlan => plan.state === 'ready';

export const amountOf = ({ price, number }: RowPlan): Fen => (price ? toFen(price) * number : 0);

/** Goods that we do not list can be asked for, given a name and a number. */
export const canRequest = ({ row, state, goods, wanted }: RowPlan): boolean =>
  row.status === 'missing' && state === 'open' && !goods && Boolean(row.source.name && wanted);

/** Something went into the cart, and no row waits for the buyer. */
export function isFinished(review: Review): boolean {
  const states = new Set(planRows(review, undefined).map((plan) => plan.state));
  return states.has('added') && !states.has('open') && !states.has('ready');
}

/** The rows that have goods and a number, summed by goods. */
export function linesOf(plans: RowPlan[]): { goods_id: number; number: number }[] {
  const numbers = new Map<number, number>();
  for (const { goods, number } of plans) {
    if (goods && number > 0) numbers.set(goods.id, (numbers.get(goods.id) ?? 0) + number);
  }
  return [...numbers].map(([id, number]) => ({ goods_id: id, number }));
}

import type { AddedList, Goods, ListDifference, ListPreview } from '@yaohang/shared/contract';
import type { ListTerms } from '@yaohang/shared/contract';

/** Goods that a row could be bought as. */
export interface Option {
  goods: Goods;
  differences: ListDifference[];
  terms: ListTerms;
}

/** What the buyer has done with a row. A field that is absent follows the preview. */
export interface Decision {
  choice?: Option;
  wanted?: number;
  /** The selling unit that `wanted` counts. Absent if it counts what the list does. */
  wantedUnit?: string;
  remember?: boolean;
  isSkipped?: boolean;
  isRequested?: boolean;
  /** The memory that matched the row has been cleared. */
  isForgotten?: boolean;
  /** Units that went into the cart. */
  added?: number;
  /** Why those are not the wanted number, which can no longer be worked out from the cart. */
  adjustment?: string;
  /** Why the cart took fewer than were sent, or none. */
  problem?: string;
}

/** A list as the server read it. It never changes during a review. */
export interface ReadList {
  title: string;
  preview: ListPreview;
}

export interface Progress {
  /** Lets a repeated click add nothing twice. */
  requestKey: string;
  /** By the row's index in the preview. */
  decisions: Partial<Record<number, Decision>>;
}

export interface Review extends Progress {
  list: ReadList;
}

export interface SentLine {
  index: number;
  goodsId: number;
  number: number;
  adjustment?: string;
}

export type ReviewAction =
  | { type: 'chosen'; index: number; choice: Option }
  | { type: 'counted'; index: number; wanted: number; unit?: string }
  | { type: 'skipped'; index: number; isSkipped: boolean }
  | { type: 'remembered'; index: number; remember: boolean }
  | { type: 'forgotten'; index: number }
  | { type: 'requested'; indexes: number[] }
  | { type: 'added'; sent: SentLine[]; answer: AddedList; nextKey: string };

type Change = [index: number, change: Decision];

/** The server answers for each goods. Its units go to the rows that named it, in order. */
function shareAmongRows(sent: SentLine[], answer: AddedList): Change[] {
  const lines = new Map(answer.lines.map((line) => [line.goods_id, { ...line }]));

  return sent.flatMap(({ index, goodsId, number, adjustment }): Change[] => {
    const line = lines.get(goodsId);
    // A retry gets the first attempt's answer, which lacks any row settled since.
    if (!line) return [];

    const added = Math.min(number, line.added);
    line.added -= added;
    const problem = added < number ? (line.problem ?? undefined) : undefined;
    return [[index, { added, problem, adjustment: problem ? undefined : adjustment }]];
  });
}

function changesOf(action: ReviewAction): Change[] {
  switch (action.type) {
    case 'chosen':
      return [[action.index, { choice: action.choice, isSkipped: false, problem: undefined }]];
    case 'counted':
      return [
        [action.index, { wanted: action.wanted, wantedUnit: action.unit, problem: undefined }],
      ];
    case 'skipped':
      return [[action.index, { isSkipped: action.isSkipped, problem: undefined }]];
    case 'remembered':
      return [[action.index, { remember: action.remember }]];
    case 'forgotten':
      return [[action.index, { isForgotten: true, choice: undefined }]];
    case 'requested':
      return action.indexes.map((index) => [index, { isRequested: true, isSkipped: false }]);
    case 'added':
      return shareAmongRows(action.sent, action.answer);
  }
}

/** Decisions that an action leaves alone keep their identity, so their rows are not drawn again. */
export function reviewReducer(review: Review, action: ReviewAction): Review {
  const decisions = { ...review.decisions };
  for (const [index, change] of changesOf(action)) {
    decisions[index] = { ...decisions[index], ...change };
  }
  const requestKey = action.type === 'added' ? action.nextKey : review.requestKey;
  return { ...review, decisions, requestKey };
}

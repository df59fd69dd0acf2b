import type { ListPreviewRow } from '@yaohang/shared/contract';
import { sampleGoods, sampleUser } from '@yaohang/shared/testing';
import { candidate, listRow, matchedRow, previewOf } from '../../testing/sample-list';
import { fitNumber } from './fit-number';
import { doubtfulFirst, nextOpen } from './groups';
import { reviewStorageOf } from './kept-review';
import { asOption, optionsOf, willRemember } from './options';
import { isFinished, linesOf, planRows } from './plan';
import { reviewReducer, type Review, type ReviewAction } from './review';

function reviewOf(rows: ListPreviewRow[], ...actions: ReviewAction[]): Review {
  const list = { title: '缺货单.csv', preview: previewOf(rows) };
  return actions.reduce(reviewReducer, { list, requestKey: 'first', decisions: {} });
}

const plansOf = (...args: Parameters<typeof reviewOf>) => planRows(reviewOf(...args), new Map());

const doubtful = listRow(2, '板蓝根', {
  status: 'ambiguous',
  candidates: [candidate({ id: 2, pack_multiple: 6 })],
});
const choose = (index: number): ReviewAction => ({
  type: 'chosen',
  index,
  choice: optionsOf(doubtful, {})[0]!,
});

test.each([
  [{}, 7, 0, 7, undefined],
  [{ pack_multiple: 5 }, 7, 0, 10, '中包装 5，已凑整为 10 盒'],
  [{ minimum_number: 12, pack_multiple: 5 }, 2, 0, 15, '15 盒起购，已凑整为 15 盒'],
  [{ minimum_number: 10 }, 2, 10, 2, undefined],
  [{ number: 23, pack_multiple: 5 }, 30, 5, 15, '库存不足，现有 23 盒，只能加入 15 盒'],
  [{ number: 8, minimum_number: 10 }, 5, 0, 0, '库存不足，现有 8 盒，无法加入'],
  [{ purchase_cap: { number: 4, days: null, left: 4 } }, 9, 0, 4, expect.stringContaining('限购')],
])('of %j, %i wanted beside %i taken come to %i', (goods, wanted, taken, number, adjustment) => {
  expect(fitNumber(sampleGoods(goods), wanted, taken)).toEqual({ number, adjustment });
});

test('even a lone candidate waits to be chosen, and is then rounded like a match', () => {
  expect(plansOf([doubtful])).toMatchObject([{ state: 'open', goods: undefined, number: 0 }]);
  expect(plansOf([doubtful], choose(0))).toMatchObject([
    { state: 'ready', number: 12, notes: ['中包装 6，已凑整为 12 盒'] },
  ]);
});

test('rows of one goods share its stock and its ladder with the cart, until one is skipped', () => {
  const goods = { number: 20, ladder_price: [{ id: 1, number: 20, price: '11.00' }] };
  const review = reviewOf([matchedRow(1, goods), matchedRow(2, goods)]);
  const inCart = new Map([[1, 3]]);

  const plans = planRows(review, inCart);
  expect(plans).toMatchObject([
    { number: 10, price: '11.00', addsToLine: true },
    { number: 7, price: '11.00' },
  ]);
  expect(plans[1]?.notes).toEqual([
    '库存不足，现有 20 盒，只能加入 7 盒',
    '购物车中已有 3 盒',
    '与第 1 行是同一商品，数量将合并',
  ]);
  expect(linesOf(plans)).toEqual([{ goods_id: 1, number: 17 }]);

  const skipped = reviewReducer(review, { type: 'skipped', index: 0, isSkipped: true });
  expect(planRows(skipped, inCart)).toMatchObject([
    { state: 'skipped', number: 0 },
    { number: 10, price: '12.50', notes: ['购物车中已有 3 盒'] },
  ]);
});

function chooseSoldBy(bzdw: string, notice: string | null = null): ReviewAction {
  const option = asOption(candidate({ bzdw }));
  const choice = { ...option, terms: { ...option.terms, unit_notice: notice } };
  return { type: 'chosen', index: 0, choice };
}

test('the server alone says whether a row counts in the unit of the chosen goods', () => {
  const row = listRow(1, '黄芪', { source: { unit: '公斤' } });
  expect(plansOf([row], chooseSoldBy('kg'))).toMatchObject([{ state: 'ready', number: 10 }]);
  expect(plansOf([row], chooseSoldBy('袋', '请换算'))).toMatchObject([
    { state: 'open', number: 0, notes: ['请换算'] },
  ]);
});

describe('a typed number', () => {
  const inCases = listRow(1, '阿莫', { source: { unit: '件' } });
  const count = (wanted: number, unit?: string): ReviewAction => ({
    type: 'counted',
    index: 0,
    wanted,
    unit,
  });
  const chooseBoxes = chooseSoldBy('盒', '请换算');

  test('counts the list’s unit until goods are chosen', () => {
    expect(plansOf([inCases], count(4), chooseBoxes)).toMatchObject([
      { state: 'open', wanted: undefined },
    ]);
    expect(plansOf([inCases], count(4), chooseSoldBy('件'))).toMatchObject([
      { state: 'ready', number: 4 },
    ]);
  });

  test('in the selling unit answers the notice', () => {
    expect(plansOf([inCases], chooseBoxes, count(40, '盒'))).toMatchObject([
      { state: 'ready', number: 40, notes: ['清单的单位是“件”，按您填写的 40 盒采购'] },
    ]);
  });

  test('does not pass to goods that are sold in another unit', () => {
    const actions = [chooseBoxes, count(40, '盒'), chooseSoldBy('件')];
    expect(plansOf([inCases], ...actions)).toMatchObject([
      { state: 'open', number: 0, notes: ['您填写的是 40 盒，本品按“件”销售，请重新填写数量'] },
    ]);
  });
});

test('doubtful rows come first, and keep their place once settled', () => {
  const rows = [matchedRow(1, {}), listRow(3, '龙胆'), doubtful];
  const before = doubtfulFirst(plansOf(rows));
  const after = doubtfulFirst(plansOf(rows, choose(2)));

  expect(before.map((plan) => plan.index)).toEqual([2, 1, 0]);
  expect(after.map((plan) => plan.index)).toEqual([2, 1, 0]);
  expect(nextOpen(before, 1)?.index).toBe(2);
  expect(nextOpen(after, 1)).toBeUndefined();
});

test('a substitute for blocked goods is remembered only on request', () => {
  const blocked = listRow(1, '龙胆', { status: 'blocked' });
  expect(willRemember(doubtful, {})).toBe(true);
  expect(willRemember(blocked, {})).toBe(false);
  expect(willRemember(blocked, { remember: true })).toBe(true);
});

describe('the answer of the cart', () => {
  const rows = [matchedRow(1, {}), matchedRow(2, {}), matchedRow(3, {}), matchedRow(4, { id: 2 })];
  const added: ReviewAction = {
    type: 'added',
    sent: rows.map((row, index) => ({ index, goodsId: row.goods!.id, number: 10 })),
    answer: {
      total: 1,
      lines: [{ goods_id: 1, name: '', wanted: 30, added: 14, problem: '不足' }],
    },
    nextKey: 'second',
  };

  test('goes to the rows in order, and leaves the rest to be sent under a new key', () => {
    expect(plansOf(rows, added)).toMatchObject([
      { state: 'added', number: 10, notes: [] },
      { state: 'added', number: 4, notes: ['不足'] },
      { state: 'open', number: 0, notes: ['不足'] },
      { state: 'ready', number: 10 },
    ]);
    expect(reviewOf(rows, added).requestKey).toBe('second');
  });

  test('finishes the review only when no row is left', () => {
    const skip = (index: number): ReviewAction => ({ type: 'skipped', index, isSkipped: true });
    expect(isFinished(reviewOf(rows, added, skip(3)))).toBe(false);
    expect(isFinished(reviewOf(rows, added, skip(3), skip(2)))).toBe(true);
  });
});

describe('storage', () => {
  const storage = reviewStorageOf(sampleUser());
  afterEach(() => sessionStorage.clear());

  test('keeps a review from the same user at another store', () => {
    const review = reviewOf([doubtful], choose(0));
    storage.start(review);
    expect(storage.read()).toEqual(review);
    expect(reviewStorageOf(sampleUser({ company: '二分店' })).read()).toBeUndefined();
  });

  test('never pairs the last list with the decisions on one that it cannot hold', () => {
    storage.start(reviewOf([doubtful]));
    const huge = reviewOf([listRow(1, 'x'.repeat(6_000_000))], choose(0));
    expect(storage.start(huge)).toBe(false);
    storage.update(huge);
    expect(storage.read()).toBeUndefined();
  });
});

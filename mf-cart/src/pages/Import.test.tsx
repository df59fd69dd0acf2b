import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import type { ListPreviewRow } from '@yaohang/shared/contract';
import { Refusal, renderPage, sampleGoods, sampleUser } from '@yaohang/shared/testing';
import { watchWorkbooks, type Handlers } from '@yaohang/shared/testing';
import { fakeCart } from '../testing/fake-cart';
import { candidate, listRow, matchedRow, previewOf } from '../testing/sample-list';
import Import from './Import';

const COMMIT = 'POST /api/cart/import/commit';
const FILE = new File(['品名,数量'], '缺货单.csv');

const AMOXICILLIN = matchedRow(1, {}, { source: { own_code: '0017' } });
const ISATIS = listRow(2, '板蓝根', {
  status: 'ambiguous',
  reason: '有多个厂家',
  candidates: [
    candidate({ id: 21, sccj: '甲厂' }),
    candidate({ id: 22, sccj: '乙厂' }, ['pack'], { unit_price: { price: '0.625', unit: '袋' } }),
  ],
});
const NO_NUMBER = listRow(3, '甘草片', {
  status: 'invalid',
  wanted: null,
  reason: '数量不是整数',
  candidates: [candidate({ id: 31 })],
});
const GENTIAN = listRow(4, '龙胆');

const row = (number: number) => screen.getByLabelText(new RegExp(`^第 ${number} 行 `));
const numberOf = (number: number) => screen.getByLabelText(`第 ${number} 行的数量`);

function open(calls: Handlers = {}) {
  return renderPage(<Import />, {
    url: '/cart/import',
    calls: {
      ...fakeCart([]).calls(),
      'GET /api/user/base': sampleUser(),
      [COMMIT]: ({ lines }) => ({
        total: lines.length,
        lines: lines.map(({ goods_id, number }) => ({
          goods_id,
          name: '',
          wanted: number,
          added: number,
          problem: null,
        })),
      }),
      ...calls,
    },
  });
}

async function review(rows: ListPreviewRow[], calls: Handlers = {}) {
  const page = open({ 'POST /api/cart/import': previewOf(rows), ...calls });
  await page.user.upload(await screen.findByLabelText('上传缺货单'), FILE);
  await screen.findByText('全部加入购物车');
  return page;
}

afterEach(() => sessionStorage.clear());

test('a list goes into the cart from the keyboard, and the next visit starts afresh', async () => {
  const { user, api } = await review([AMOXICILLIN, ISATIS, NO_NUMBER, GENTIAN]);
  await waitFor(() => expect(row(2)).toHaveFocus());
  expect(row(2)).toHaveTextContent(/乙厂 包装不同.*¥0.625\/袋/);

  await user.keyboard('21');
  expect(numberOf(3)).toHaveFocus();
  await user.keyboard('12{Enter}');
  expect(row(4)).toHaveFocus();
  await user.keyboard('s{Enter}');

  const dialog = await screen.findByRole('dialog', { name: '已加入 3 种商品' });
  expect(dialog).toHaveTextContent('第 4 行 龙胆：已跳过');
  expect(within(dialog).getByText('去购物车结算')).toHaveAttribute('href', '/cart');
  await waitFor(() => expect(within(dialog).getByText('去购物车结算')).toHaveFocus());
  expect(api.sent(COMMIT)[0]?.lines).toMatchObject([
    { goods_id: 1, number: 10, own_code: '0017', is_chosen: false },
    { goods_id: 22, number: 10, spelling: 'spelling-2', is_chosen: true, remember: true },
    { goods_id: 31, number: 12 },
  ]);

  cleanup();
  await open().user.click(await screen.findByText('查看上一份清单'));
  expect(row(2)).toHaveTextContent('已加入');
});

test('a row that counts in another unit waits for the buyer’s number', async () => {
  const inCases = listRow(7, '板蓝根', {
    status: 'ambiguous',
    candidates: [candidate({ id: 71 }, [], { number: 0, unit_notice: '每件 20 盒' })],
  });
  const { user, api } = await review([inCases]);
  await waitFor(() => expect(row(7)).toHaveFocus());

  await user.keyboard('{Enter}4{Enter}1');
  expect(row(7)).toHaveTextContent('每件 20 盒');
  expect(screen.getByText('全部加入购物车')).toBeDisabled();

  await user.keyboard('40{Enter}{Enter}');
  await screen.findByText('清单的每一行都已加入购物车。');
  expect(api.sent(COMMIT)[0]?.lines).toMatchObject([{ goods_id: 71, number: 40 }]);
});

test('keys that are composed, held down or typed as a number decide nothing', async () => {
  const { user } = await review([ISATIS]);
  fireEvent.keyDown(row(2), { key: '1', isComposing: true });
  fireEvent.keyDown(row(2), { key: '1', repeat: true });
  fireEvent.keyDown(row(2), { key: '1', ctrlKey: true });
  await user.click(numberOf(2));
  await user.keyboard('1s{Enter}');

  expect(await screen.findByText(/数量须为/)).toBeVisible();
  expect(numberOf(2)).toHaveValue('10');
  expect(row(2)).toHaveAttribute('data-state', 'open');
});

test('undecided rows are named when the rest goes in, and are still there after a reload', async () => {
  const { user } = await review([AMOXICILLIN, ISATIS]);
  await user.click(screen.getByText('全部加入购物车'));
  expect(await screen.findByRole('dialog')).toHaveTextContent('第 2 行 板蓝根：待处理有多个厂家');

  cleanup();
  const again = open();
  await again.user.click(await screen.findByText(/甲厂/));
  await again.user.click(screen.getByLabelText('记住此选择，下次直接匹配'));
  await again.user.click(screen.getByText('全部加入购物车'));
  await screen.findByText('清单的每一行都已加入购物车。');
  expect(again.api.sent(COMMIT)[0]?.lines).toMatchObject([{ goods_id: 21, remember: false }]);
});

test('a row cut to the stock says why once added, and the keyboard goes on from what is left', async () => {
  const { user } = await review([GENTIAN, matchedRow(5, { number: 6 }), ISATIS]);
  await user.click(within(row(4)).getByText('跳过'));
  await user.click(screen.getByText('全部加入购物车'));
  expect(await screen.findByRole('dialog')).toHaveTextContent(
    /需要 10 盒，加入 6 盒库存不足.*板蓝根：待处理.*龙胆：已跳过/,
  );

  await user.keyboard('{Escape}');
  await waitFor(() => expect(row(2)).toHaveFocus());
  await user.keyboard('1');
  expect(row(2)).not.toHaveTextContent('有多个厂家');
});

test('a filter hides rows until the bar is asked for one that waits', async () => {
  const { user } = await review([AMOXICILLIN, ISATIS]);
  await user.click(screen.getByText('已匹配 (1)'));
  expect(screen.queryByText('有多个厂家')).toBeNull();
  await user.click(screen.getByText('找到待处理的行'));
  await waitFor(() => expect(row(2)).toHaveFocus());
});

test('a remembered match can be forgotten, and other goods found by search', async () => {
  const remembered = { ...AMOXICILLIN, matched_by: 'own_code' as const };
  const found = sampleGoods({ id: 9, sccj: '丙厂', pack_multiple: 4 });
  const { user, api } = await review([remembered], {
    'POST /api/cart/import/forget': null,
    'GET /api/goods/list': { list: [found], total: 1, near_matches: [] },
    'GET /api/cart/import/candidates': [candidate(found)],
  });
  await user.click(screen.getByText('不再记住'));
  await user.click(await screen.findByText('搜索', { selector: 'button' }));
  await user.click(await screen.findByText(/丙厂/));

  expect(api.sent('POST /api/cart/import/forget')).toEqual([
    { own_code: '0017', spelling: 'spelling-1' },
  ]);
  expect(api.sent('GET /api/cart/import/candidates')).toEqual([
    { goods_ids: [9], unit: '', number: 10 },
  ]);
  expect(row(1)).toHaveTextContent('中包装 4，已凑整为 12 盒');
  expect(screen.getByLabelText('合计')).toHaveTextContent('待加入 1 种，约 ¥150.00');
});

test('missing rows are requested together, and the export tells what became of each', async () => {
  const saved = watchWorkbooks();
  const blocked = { cause: 'sold_out' as const, message: '暂时缺货' };
  const soldOut = listRow(6, '红花', {
    status: 'blocked',
    goods: sampleGoods({ id: 6, is_buy: false, blocked }),
    reason: blocked.message,
  });
  const { user } = await review([AMOXICILLIN, GENTIAN, listRow(5, '=1+1'), soldOut], {
    'POST /api/cart/import/requests': { outcomes: ['made', 'over_limit'], problem: '今日已满' },
  });
  expect(row(6)).toHaveTextContent('暂时缺货到货通知');
  await user.click(screen.getByText('未找到的 2 行全部求购'));
  await screen.findByText('今日已满');

  await user.click(screen.getByText('导出结果'));
  await waitFor(() => expect(saved).toHaveLength(1));
  expect(saved[0]?.rows.slice(1, 4)).toEqual([
    expect.arrayContaining(['0017', '待加入', 'YH100001', 12.5, 125]),
    expect.arrayContaining(['龙胆', '已求购']),
    expect.arrayContaining(['=1+1', '待处理', '没有找到这个品种']),
  ]);
});

test('a refusal keeps what was pasted', async () => {
  const { user } = open({
    'POST /api/cart/import/text': () => {
      throw new Refusal(422, '清单最多 1000 行');
    },
  });
  await user.click(await screen.findByLabelText('或粘贴清单'));
  await user.paste('龙胆 2袋');
  await user.click(screen.getByText('开始匹配'));

  expect(await screen.findByRole('alert')).toHaveTextContent('清单最多 1000 行');
  expect(screen.getByLabelText('或粘贴清单')).toHaveValue('龙胆 2袋');
});

describe('a table whose columns are not found', () => {
  const sample = [
    { row_number: 1, cells: ['甲', '乙'] },
    { row_number: 2, cells: ['龙胆', '10'] },
  ];
  const table = { sample, columns: { name: 0 }, first_row: 1 };
  const asksThenReads = ({ first_row }) =>
    first_row === 2
      ? previewOf([GENTIAN], { table })
      : previewOf([], { table, columns_needed: '没有找到数量列' });

  async function pointOutColumns(user) {
    await user.selectOptions(await screen.findByLabelText('第 2 列的内容'), '数量');
    await user.click(screen.getByLabelText('第 2 行'));
    await user.click(screen.getByText('按这些列匹配'));
    await screen.findByText('调整列');
  }

  test('is read with the columns that the buyer points out', async () => {
    const { user, api } = open({ 'POST /api/cart/import/text': asksThenReads });
    await user.click(await screen.findByLabelText('或粘贴清单'));
    await user.paste('甲\t乙\n龙胆\t10');
    await user.click(screen.getByText('开始匹配'));
    await user.click(await screen.findByText('按这些列匹配'));
    expect(screen.getByRole('alert')).toHaveTextContent('请指定数量所在的列');

    await pointOutColumns(user);

    expect(api.sent('POST /api/cart/import/text')[1]).toMatchObject({
      columns: { name: 0, quantity: 1 },
      first_row: 2,
    });
  });

  test('need not be dropped a second time', async () => {
    const { user, api } = open({ 'POST /api/cart/import': asksThenReads });
    const zone = await screen.findByText('把缺货单拖到这里');
    fireEvent.drop(zone, { dataTransfer: { files: [FILE] } });

    await pointOutColumns(user);

    const sent = api.sent('POST /api/cart/import');
    expect(sent.map(({ file }) => file.name)).toEqual([FILE.name, FILE.name]);
  });
});

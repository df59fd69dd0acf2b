import { screen, waitFor } from '@testing-library/react';
import { renderPage, sampleDeal, sampleGoods } from '@yaohang/shared/testing';
import { sampleDetail } from '../testing/samples';
import GroupProduct from './GroupProduct';

const deal = sampleDeal({ kind: 'group', target: 20, ends_at: '2099-01-01T00:00:00.000Z' });
const GROUP = {
  id: deal.id,
  target: 20,
  ends_at: deal.ends_at,
  state: 'waiting',
  paid_number: 13,
  company_count: 2,
};

const open = (group, deals = []) =>
  renderPage(<GroupProduct />, {
    url: '/list_info_pt/1',
    pattern: '/list_info_pt/:id',
    calls: {
      'GET /api/activity/group_buy/:goods_id': { ...sampleDetail({ deals }), group },
      'GET /api/goods/alternatives/:id': [],
      'POST /api/cart': { total: 1, price_changes: [] },
    },
  });

test('shows the product’s group without being told which, and adds its line', async () => {
  const { user, api } = open(GROUP, [sampleGoods({ deal })]);

  await screen.findByText('2 家已参团');
  await screen.findByText('已拼 13 / 20 盒，还差 7 盒');
  await user.click(screen.getByLabelText(/^加入购物车：/));

  await waitFor(() =>
    expect(api.sent('POST /api/cart')).toMatchObject([{ params: [{ goods_price_id: deal.id }] }]),
  );
});

test.each([
  [GROUP, '本团已截止，正在统计结果'],
  [{ ...GROUP, state: 'failed' }, '本团未成团，已付款项全额退回'],
  [null, '该商品暂时没有拼团，以下为现价。'],
])('with no group to join, says why (%#)', async (group, text) => {
  open(group);
  await screen.findByText(text);
  expect(screen.queryByText('¥9.90')).toBeNull();
});

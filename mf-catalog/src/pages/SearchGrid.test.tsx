import { screen, within } from '@testing-library/react';
import { Refusal, sampleGoods } from '@yaohang/shared/testing';
import { link, renderList, urlQuery } from '../testing/render-list';
import SearchGrid from './SearchGrid';

const nothingBut = (nearMatches) => ({
  'GET /api/goods/list': { total: 0, list: [], near_matches: nearMatches },
});

test('names the search and marks its words in the results', async () => {
  await renderList(<SearchGrid />, { url: '/search?keywords=莫西林 青禾&type=1' });

  expect(document.title).toBe('“莫西林 青禾”的搜索结果');
  expect(screen.getAllByRole('mark').map((mark) => mark.textContent)).toEqual(['莫西林', '青禾']);
});

test('clearing the filters keeps the search', async () => {
  const { user } = await renderList(<SearchGrid />, {
    url: '/search?keywords=qh&type=2&in_stock=1',
  });
  await user.click(link('清除全部'));

  expect(urlQuery()).toEqual({ keywords: 'qh', type: '2' });
});

test('cuts a search to the length that the server takes', async () => {
  const { api } = await renderList(<SearchGrid />, { url: `/search?keywords=${'药'.repeat(150)}` });
  expect(api.sent('GET /api/goods/list')[0].keywords).toHaveLength(100);
});

test('with no result, offers near matches and only pages that exist', async () => {
  await renderList(<SearchGrid />, {
    url: '/search?keywords=阿莫西淋',
    calls: nothingBut([sampleGoods()]),
    hasPage: () => false,
  });

  expect(screen.getByText('没有找到“阿莫西淋”')).toBeVisible();
  const near = within(screen.getByRole('region', { name: '相近的商品' }));
  expect(near.getByRole('article', { name: '阿莫西林胶囊' })).toBeVisible();
  expect(link('浏览全部商品')).toHaveAttribute('href', '/list');
  expect(screen.queryByText('提交求购')).toBeNull();
});

test('a search of makers that finds nothing can be turned to drugs', async () => {
  const { user } = await renderList(<SearchGrid />, {
    url: '/search?keywords=amxl&type=2',
    calls: nothingBut([]),
  });
  await user.click(link('改为搜索药品'));

  expect(urlQuery()).toEqual({ keywords: 'amxl', type: '1' });
});

test('does not say that a search has found nothing while it is under way', async () => {
  const { user, api } = await renderList(<SearchGrid />, {
    url: '/search?keywords=amxl&type=2',
    calls: nothingBut([]),
  });
  let answer;
  const pending = new Promise((resolve) => (answer = resolve));
  api.use({ 'GET /api/goods/list': () => pending });
  await user.click(link('改为搜索药品'));

  expect(screen.queryByText('没有找到“amxl”')).toBeNull();
  expect(screen.queryByText('共 0 个商品')).toBeNull();
  answer({ total: 1, list: [sampleGoods()], near_matches: [] });
  expect(await screen.findByText('共 1 个商品')).toBeVisible();
});

test('does not give a failed search the count of the one before', async () => {
  const { user, api } = await renderList(<SearchGrid />, { url: '/search?keywords=qh&in_stock=1' });
  api.use({ 'GET /api/goods/list': () => Promise.reject(new Refusal(500, '故障')) });
  await user.click(link('清除全部'));

  await screen.findByRole('button', { name: '重试' });
  expect(screen.queryByText('共 45 个商品')).toBeNull();
});

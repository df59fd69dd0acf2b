import { act, screen, waitFor, within } from '@testing-library/react';
import { browser } from '@yaohang/shared/platform';
import { currentUrl, Refusal } from '@yaohang/shared/testing';
import writeXlsx from 'write-excel-file/universal';
import { openAdmin, pageOf } from '../testing/open-admin';

jest.mock('write-excel-file/universal', () => ({ __esModule: true, default: jest.fn() }));

const LIST = 'GET /api/admin/staff';
const EDIT = 'POST /api/admin/staff/:id/edit';

const member = (id, changes = {}) => ({
  id,
  username: `staff${id}`,
  name: '库管',
  roles: ['warehouse'],
  is_active: true,
  created_at: '2027-03-01T02:00:00.000Z',
  version: 'v1',
  ...changes,
});

async function openEditor(edit) {
  const page = openAdmin('/admin/staff', { [LIST]: pageOf([member(2)]), [EDIT]: edit });
  await page.user.click(await screen.findByRole('button', { name: '编辑' }));
  await page.user.type(screen.getByLabelText('姓名'), '甲');
  return page;
}

test('keywords, filters, sort and page live in the URL and go to the server', async () => {
  const { api, user } = openAdmin('/admin/staff?role=sales&page=2', {
    [LIST]: pageOf([member(2)], 45),
  });
  await screen.findByText('staff2');
  expect(api.sent(LIST)).toMatchObject([{ role: 'sales', page: 2 }]);

  await user.click(screen.getByRole('button', { name: '用户名' }));
  await user.click(screen.getByRole('button', { name: '用户名' }));
  await user.type(screen.getByRole('searchbox'), ' 库 {Enter}');
  await user.click(screen.getByRole('link', { name: '下一页' }));

  expect(decodeURI(currentUrl())).toBe(
    '/admin/staff?role=sales&sort=username&order=desc&keywords=库&page=2',
  );
  await waitFor(() =>
    expect(api.sent(LIST).at(-1)).toMatchObject({
      role: 'sales',
      sort: 'username',
      order: 'desc',
      keywords: '库',
      page: 2,
    }),
  );
});

test('an export holds every page under the filters, with text typed as text', async () => {
  URL.createObjectURL = () => '#export';
  writeXlsx.mockReturnValue({ toBlob: async () => new Blob() });
  const { api, user } = openAdmin('/admin/staff?role=sales', {
    [LIST]: ({ page }) => pageOf([member(page, { name: '=1+1' })], 2001),
  });
  await user.click(await screen.findByRole('button', { name: '导出' }));
  await waitFor(() => expect(writeXlsx).toHaveBeenCalled());

  expect(api.sent(LIST).slice(-2)).toMatchObject(
    [1, 2].map((page) => ({ role: 'sales', page, page_size: 2000 })),
  );
  const [titles, ...rows] = writeXlsx.mock.calls[0][0];
  expect(titles.map((cell) => cell.value)).toEqual(['用户名', '姓名', '角色', '状态', '创建时间']);
  expect(rows.map(([username]) => username.value)).toEqual(['staff1', 'staff2']);
  expect(rows[0][1]).toEqual({ type: String, format: '@', value: '=1+1' });
});

test('a saved form closes and refreshes the list', async () => {
  const { api, user } = await openEditor(null);
  api.use({ [LIST]: pageOf([member(2, { name: '库管甲' })]) });
  await user.click(screen.getByRole('button', { name: '保存' }));

  expect(await screen.findByRole('cell', { name: '库管甲' })).toBeVisible();
  expect(api.sent(EDIT)).toMatchObject([
    { id: 2, version: 'v1', name: '库管甲', roles: ['warehouse'], is_active: true },
  ]);
});

test("the server's message stands on its field, and what was typed stays", async () => {
  const { user } = await openEditor(() => {
    throw new Refusal(422, '姓名有误', { errors: { name: ['姓名有误'] } });
  });
  await user.click(screen.getByRole('button', { name: '保存' }));

  await waitFor(() =>
    expect(screen.getByLabelText('姓名')).toHaveAccessibleDescription('姓名有误'),
  );
  expect(screen.getByLabelText('姓名')).toHaveValue('库管甲');
  expect(screen.getByLabelText('姓名')).toHaveFocus();
});

test("someone else's change is shown, and both changes can be kept", async () => {
  const { api, user } = await openEditor(({ version }) => {
    if (version === 'v2') return null;
    const changes = [{ field: '姓名', from: '库管', to: '乙' }];
    throw new Refusal(409, '该员工已被他人修改', { data: { version: 'v2', changes } });
  });
  api.use({ [LIST]: pageOf([member(2, { name: '乙', roles: ['sales'], version: 'v2' })]) });
  await user.click(screen.getByRole('button', { name: '保存' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('该员工已被他人修改姓名：库管 → 乙');

  await screen.findByText('乙');
  await user.click(screen.getByRole('button', { name: /合并保存/ }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(api.sent(EDIT)[1]).toMatchObject({ version: 'v2', name: '库管甲', roles: ['sales'] });
});

test('Esc on a form with changes asks first', async () => {
  const { user } = await openEditor(null);
  await user.keyboard('{Escape}');
  await user.click(await screen.findByRole('button', { name: '继续填写' }));

  expect(screen.getByLabelText('姓名')).toHaveValue('库管甲');
});

describe('the browser’s Back', () => {
  /** jsdom has no Navigation API. Says whether the browser would go on. */
  function move(navigationType = 'traverse'): Promise<boolean> {
    const event = new Event('navigate', { cancelable: true });
    Object.assign(event, { navigationType, destination: { key: 'earlier' } });
    return act(async () => window.navigation.dispatchEvent(event));
  }

  beforeEach(() => {
    window.navigation = Object.assign(new EventTarget(), { traverseTo: jest.fn() });
  });
  afterEach(() => delete window.navigation);

  test('leaves a form with changes only once that is agreed', async () => {
    const { user } = await openEditor(null);
    expect(await move('push')).toBe(true);
    expect(await move()).toBe(false);
    await user.click(await screen.findByText('继续填写'));
    await waitFor(() => expect(screen.queryByText('继续填写')).toBeNull());
    expect(window.navigation.traverseTo).not.toHaveBeenCalled();

    expect(await move()).toBe(false);
    await user.click(await screen.findByText('放弃'));
    await waitFor(() => expect(window.navigation.traverseTo).toHaveBeenCalledWith('earlier'));
    expect(await move()).toBe(true);
  });

  test('asks nothing once the form is saved', async () => {
    const { user } = await openEditor(null);
    await user.click(screen.getByRole('button', { name: '保存' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect(await move()).toBe(true);
  });
});

test('a role is shown neither the menu entry nor the page that it has no right to', async () => {
  const { api } = openAdmin('/admin/staff', {}, ['quality']);
  expect(await screen.findByText('您的角色没有此项权限，请联系管理员')).toBeVisible();

  const menu = within(screen.getByRole('navigation', { name: '管理菜单' }));
  expect(menu.queryByText('员工账号')).toBeNull();
  expect(menu.getByText('操作日志')).toBeVisible();
  expect(api.sent(LIST)).toEqual([]);
});

test('the menu narrows to what is typed, and Enter opens the first entry left', async () => {
  const { user } = openAdmin('/admin/audit', {
    [LIST]: pageOf([]),
    'GET /api/admin/audit': pageOf([]),
    'GET /api/admin/audit/subjects': [],
  });
  await user.type(await screen.findByLabelText('查找菜单'), '员工');
  const menu = within(screen.getByLabelText('管理菜单'));
  await waitFor(() => expect(menu.queryByText('秒杀')).toBeNull());

  await user.keyboard('{Enter}');
  await waitFor(() => expect(currentUrl()).toBe('/admin/staff'));
  expect(await menu.findByText('秒杀')).toBeVisible();
});

test('the log shows only what joined and left a long list', async () => {
  const changes = [
    { field: '商品', from: '甲、乙、丙、丁、戊、己、庚', to: '甲、乙、丙、丁、戊、己、辛' },
  ];
  const entry = {
    id: 1,
    created_at: '2027-03-01T02:00:00.000Z',
    actor: '销售',
    action: '修改',
    subject: '返现活动',
    subject_id: '1',
    subject_name: '满额返',
    reason: '',
  };
  openAdmin('/admin/audit', {
    'GET /api/admin/audit': pageOf([{ ...entry, changes }]),
    'GET /api/admin/audit/subjects': [],
  });
  expect(await screen.findByText('加入 辛；移出 庚')).toBeVisible();
});

test("a lost session leads to the back office's own sign-in", async () => {
  openAdmin('/admin/staff', {
    'GET /api/admin/me': () => {
      throw new Refusal(401, '请先登录管理后台');
    },
  });
  await waitFor(() =>
    expect(browser.goTo).toHaveBeenCalledWith('/admin/login?redirect=%2Fadmin%2Fstaff'),
  );
});

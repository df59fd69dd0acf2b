import { cleanup, screen, waitFor, within } from '@testing-library/react';
import { browser } from '@yaohang/shared/platform';
import { currentUrl, Refusal, renderPage, sampleUser } from '@yaohang/shared/testing';
import Register from '../pages/Register';
import RegisterChain from '../pages/RegisterChain';
import RegisterWechat from '../pages/RegisterWechat';

const PASSWORD = 'correct-horse-42';
const DRAFT = { username: 'jimin', phone: '13900000001', is_phone_verified: true, is_done: false };
const GUEST = { 'GET /api/wechat': { is_offered: true, guest: { nickname: '小王' } } };

beforeEach(() => sessionStorage.clear());

function open(url: string, { draft = null, code_delivery = 'page', calls = {} } = {}) {
  const page = renderPage(url.includes('dd') ? <RegisterChain /> : <Register />, {
    url,
    pattern: url.includes('dd') ? '*' : '/register/:step',
    calls: {
      'GET /api/register': () => ({ code_delivery, draft }),
      'GET /api/wechat': { is_offered: false, guest: null },
      'GET /api/user/phone/:value': { is_registered: false },
      'POST /api/user/create_code': { code: code_delivery === 'page' ? '246810' : null },
      'POST /api/register/account': () => ((draft = DRAFT), null),
      'POST /api/register/company': null,
      ...calls,
    } as never,
  });

  async function fill(fields: Record<string, string>, scope = screen as ReturnType<typeof within>) {
    for (const [label, value] of Object.entries(fields)) {
      await page.user.click(await scope.findByLabelText(label));
      await page.user.paste(value);
    }
  }
  async function fillPremises(code: string, scope = screen as ReturnType<typeof within>) {
    const address = { 详细地址: '示例路 1 号', 收货人: '王芳', 收货电话: '028-12345678' };
    await fill({ 单位名称: '济民大药房', 统一社会信用代码: code, ...address }, scope);
    await scope.findAllByText('四川省');
    for (const [level, name] of Object.entries({
      省份: '四川省',
      城市: '成都市',
      区县: '武侯区',
    })) {
      await page.user.selectOptions(scope.getByLabelText(level), name);
    }
  }
  const press = async (name: string) => page.user.click(await screen.findByText(name));
  return { ...page, fill, fillPremises, press };
}

const ACCOUNT = { 手机号: '13900000001', 用户名: 'jimin', 密码: PASSWORD, 确认密码: PASSWORD };

it('registers with the code that the demo shows, and Back loses only the password', async () => {
  const { api, user, fill, fillPremises, press } = open('/register/step1');
  await fill(ACCOUNT);
  await press('获取验证码');
  expect(await screen.findByText(/验证码是 246810/)).toBeVisible();
  expect(await screen.findByText(/秒后可重发/)).toBeDisabled();
  await fill({ 短信验证码: '246810' });
  await user.click(screen.getByRole('checkbox'));
  await press('下一步');

  await fill({ 联系人: '王芳' });
  await fillPremises('91350100M000100Y43');
  expect(JSON.stringify(sessionStorage)).not.toContain(PASSWORD);
  await press('上一步');
  expect(await screen.findByLabelText('用户名')).toHaveValue('jimin');
  expect(screen.getByLabelText('密码')).toHaveValue('');
  expect(screen.getByLabelText('密码')).toHaveAccessibleDescription(/请再输入一次/);
  expect(screen.queryByLabelText('短信验证码')).toBeNull();
  await fill({ 密码: PASSWORD, 确认密码: PASSWORD });
  await press('下一步');
  await press('提交注册');

  await waitFor(() => expect(browser.replace).toHaveBeenCalledWith('/register/step3'));
  expect(api.sent('POST /api/register/account').map(({ code }) => code)).toEqual([
    '246810',
    undefined,
  ]);
  expect(api.sent('POST /api/register/company')).toMatchObject([
    {
      name: '济民大药房',
      address: { region: '四川省 成都市 武侯区' },
      stores: [],
      binds_wechat: false,
    },
  ]);
  expect(sessionStorage).toHaveLength(0);
});

it('names every fault, sends nothing, and keeps the rest through a reload', async () => {
  const { api, fill, press } = open('/register/step1');
  await fill({ ...ACCOUNT, 手机号: '12345', 确认密码: 'other' });
  await press('获取验证码');
  expect(screen.getByLabelText('手机号')).toHaveAccessibleDescription(
    '手机号须为 13 至 19 开头的 11 位数字',
  );
  await press('下一步');

  expect(await screen.findByText('两次输入的密码不一致')).toBeVisible();
  expect(screen.getByText('请阅读并同意用户协议')).toBeVisible();
  expect(api.sent('POST /api/user/create_code')).toEqual([]);
  expect(api.sent('POST /api/register/account')).toEqual([]);

  cleanup();
  open('/register/step1');
  expect(await screen.findByLabelText('手机号')).toHaveValue('12345');
});

it('asks for no code without SMS, and shows a refusal at its field', async () => {
  const errors = { username: ['该用户名已被使用'] };
  const calls = {
    'GET /api/user/phone/:value': { is_registered: true },
    'POST /api/register/account': () => Promise.reject(new Refusal(422, '有误', { errors })),
  };
  const { user, fill, press } = open('/register/step1', { code_delivery: 'none', calls });
  await fill(ACCOUNT);
  expect(await screen.findByText(/该手机号已注册过账号/)).toBeVisible();
  expect(screen.queryByText('获取验证码')).toBeNull();
  await user.click(screen.getByRole('checkbox'));
  await press('下一步');

  expect(await screen.findByRole('alert')).toHaveTextContent('该用户名已被使用');
  expect(screen.getByLabelText('用户名')).toHaveFocus();
});

it.each([
  ['/register/step2', null, '/register/step1'],
  ['/register/step3', null, '/register/step1'],
  ['/register/step3', DRAFT, '/register/step2'],
  ['/register/step2', { ...DRAFT, is_done: true }, '/login?redirect=%2Fregister%2Fstep3'],
  ['/register_dd', null, '/register/dd/step1'],
  ['/register/dd/step3', DRAFT, '/register/dd/step2'],
])('%s with the draft %j leads to %s', async (url, draft, due) => {
  open(url, { draft });
  await waitFor(() => expect(currentUrl()).toBe(due));
});

it('offers a signed-in buyer its review in place of the form', async () => {
  open('/register/step1', { calls: { 'GET /api/user/base': sampleUser() } });
  expect(await screen.findByText('查看资质审核')).toHaveAttribute('href', '/register/step3');
});

it('sends a head office with its stores and the scanned WeChat', async () => {
  const errors = { 'stores.0.credit_code': ['与前面的单位重复'] };
  const refuse = () => Promise.reject(new Refusal(422, '有误', { errors }));
  const calls = { ...GUEST, 'POST /api/register/company': refuse };
  const { api, fill, fillPremises, press } = open('/register/dd/step2', { draft: DRAFT, calls });
  const group = (name: string) => within(screen.getByText(name).closest('fieldset'));

  await fill({ 联系人: '王芳' });
  await fillPremises('91350100M000100Y43', group('总部'));
  await press('添加门店');
  await fillPremises('91350100M000100Y43', group('门店 2'));
  await press('删除门店 1');
  await press('提交注册');

  expect(await group('门店 1').findByText('与前面的单位重复')).toBeVisible();
  expect(api.sent('POST /api/register/company')).toMatchObject([
    { stores: [{ name: '济民大药房' }], binds_wechat: true },
  ]);
});

describe('the WeChat variant', () => {
  it('binds an existing account and returns to the page that asked', async () => {
    const calls = { ...GUEST, 'POST /api/wechat/bind': null };
    const { user } = renderPage(<RegisterWechat />, {
      url: '/register/wechat?redirect=/cart',
      calls,
    });
    await user.type(await screen.findByLabelText('用户名'), 'demo1');
    await user.type(screen.getByLabelText('密码'), 'secret{Enter}');
    await waitFor(() => expect(browser.replace).toHaveBeenCalledWith('/cart'));
  });

  it('says when it is not set up, with a way on', async () => {
    renderPage(<RegisterWechat />, {
      calls: { 'GET /api/wechat': { is_offered: false, guest: null } },
    });
    expect(await screen.findByText('本商城未开通微信登录')).toBeVisible();
    expect(screen.getByText('用手机号注册')).toHaveAttribute('href', '/register');
  });
});

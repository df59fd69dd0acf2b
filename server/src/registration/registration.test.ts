import { DAY_MS, HOUR_MS, MINUTE_MS, readConfig } from '../infra';
import { newAccount, newCompany, newPhone, newPremises, PASSWORD, useSmsShop } from '../testing';

const { shop, aliyun, codeFor, secret } = useSmsShop();

const askForCode = (client, phone, purpose = 'register') =>
  client.send('POST /api/user/create_code', { purpose, phone });
const firstStep = (client, account) => client.send('POST /api/register/account', account);
const secondStep = (client, company) => client.send('POST /api/register/company', company);
const otherThan = (code) => (code === '000000' ? '000001' : '000000');

async function withCode(changes = {}) {
  const client = shop.visitor();
  const account = newAccount(changes);
  return {
    client,
    account: { ...account, code: await codeFor(client, 'register', account.phone) },
  };
}

async function drafted(changes = {}) {
  const { client, account } = await withCode(changes);
  await client.call('POST /api/register/account', account);
  return { client, account };
}

const companiesWith = (credit_code) =>
  shop.db.selectFrom('companies').selectAll().where('credit_code', '=', credit_code).execute();

describe('registration', () => {
  test('makes one pending company however often it is submitted, and signs in', async () => {
    const { client, account } = await drafted({ username: 'JiMin' });
    const company = newCompany();
    const answers = await Promise.all([1, 2, 3].map(() => secondStep(client, company)));

    expect(answers.map((answer) => answer.code)).toEqual([10000, 10000, 10000]);
    expect(await companiesWith(company.credit_code)).toMatchObject([
      { status: 'pending', scopes: [] },
    ]);
    expect(await client.call('GET /api/user/base')).toMatchObject({
      username: 'jimin',
      company: '济民大药房',
      is_passed: false,
      original_password: false,
    });
    await shop.visitor().call('POST /api/user/login', { username: 'jimin', password: PASSWORD });
    expect(await client.call('GET /api/user/phone/:value', { value: account.phone })).toEqual({
      is_registered: true,
    });

    await client.call('DELETE /api/user/logout');
    await secondStep(client, company);
    expect(await client.call('GET /api/user/base')).toEqual({});
    expect((await firstStep(client, newAccount({ phone: account.phone }))).message).toBe(
      '请填写验证码',
    );
  });

  test('takes the first step again without a code, for the same phone alone', async () => {
    const { client, account } = await drafted();
    await client.call('POST /api/register/account', { ...account, username: 'renamed' });

    expect((await client.call('GET /api/register')).draft).toMatchObject({ username: 'renamed' });
    expect((await shop.visitor().call('GET /api/register')).draft).toBeNull();
    expect((await firstStep(client, { ...account, phone: newPhone() })).code).toBe(422);

    shop.passTime(2 * HOUR_MS);
    expect(await secondStep(client, newCompany())).toMatchObject({ code: 409 });
  });

  test.each([
    ['phone', '12345678901', '手机号须为 13 至 19 开头的 11 位数字'],
    ['phone', '028-12345678', '手机号须为 13 至 19 开头的 11 位数字'],
    ['code', '12345', '验证码须为 6 位数字'],
    ['username', '药房', '用户名须为 3 至 32 位字母、数字或 _ . @ -'],
    ['password', 'short', '密码至少 10 位'],
    ['is_agreed', false, '请阅读并同意用户协议'],
    ['is_agreed', undefined, '请阅读并同意用户协议'],
  ])('refuses the %s %s', async (field, value, message) => {
    const { errors } = await firstStep(shop.visitor(), newAccount({ [field]: value }));
    expect(errors).toEqual({ [field]: [message] });
  });

  test('names a taken username in either step, and keeps the code', async () => {
    const { client, account } = await withCode();
    const { username } = await shop.addBuyer();
    expect((await firstStep(client, { ...account, username })).errors).toHaveProperty('username');
    await client.call('POST /api/register/account', account);

    await shop.db
      .updateTable('users')
      .set({ username: account.username })
      .where('username', '=', username)
      .execute();
    const company = newCompany();
    expect((await secondStep(client, company)).errors).toHaveProperty('username');
    expect(await companiesWith(company.credit_code)).toEqual([]);
  });

  test('refuses the credit code of a customer, but not one that was only claimed', async () => {
    const [customer, claimed] = [newCompany(), newCompany()];
    await shop.addBuyer({ credit_code: customer.credit_code });
    await shop.addBuyer({ credit_code: claimed.credit_code, status: 'pending' });
    const { client } = await drafted();

    expect((await secondStep(client, customer)).message).toMatch('已在本商城开户');
    expect((await secondStep(client, newCompany({ credit_code: '123' }))).message).toMatch('18 位');
    expect((await secondStep(client, claimed)).code).toBe(10000);
  });

  test('gives a head office its stores, each pending at its own address', async () => {
    const { client } = await drafted();
    const stores = [newPremises('一店'), newPremises('二店')];
    const repeated = await secondStep(client, newCompany({ stores: [...stores, stores[0]] }));
    expect(Object.keys(repeated.errors)).toEqual(['stores.2.credit_code']);

    const company = newCompany({ stores });
    await client.call('POST /api/register/company', company);
    const [headOffice] = await companiesWith(company.credit_code);
    const rows = await shop.db
      .selectFrom('companies')
      .innerJoin('addresses', 'company_id', 'companies.id')
      .select(['name', 'street', 'companies.status', 'addresses.status as address'])
      .where('head_office_id', '=', headOffice.id)
      .orderBy('companies.id')
      .execute();
    expect(rows).toEqual([
      { name: '一店', street: '一店路 1 号', status: 'pending', address: 'pending' },
      { name: '二店', street: '二店路 1 号', status: 'pending', address: 'pending' },
    ]);
  });

  test('the phone check ignores unproven phones, and takes 20 an hour from an address', async () => {
    await shop.addBuyer();
    const check = (ip) =>
      shop.visitor(ip).send('GET /api/user/phone/:value', { value: '13800000001' });
    const answers = await Promise.all(Array.from({ length: 21 }, () => check('192.0.2.1')));

    expect(answers.filter((answer) => answer.code === 429)).toHaveLength(1);
    expect((await check('192.0.2.2')).data).toEqual({ is_registered: false });
    shop.passTime(HOUR_MS);
    expect((await check('192.0.2.1')).code).toBe(10000);
  });
});

describe('a code', () => {
  test('lasts five minutes, and is then swept away', async () => {
    const { client, account } = await withCode();
    shop.passTime(5 * MINUTE_MS);
    expect((await firstStep(client, account)).message).toBe('验证码已失效，请重新获取');

    await shop.sweep();
    expect(await shop.db.selectFrom('sms_codes').selectAll().execute()).toEqual([]);
  });

  test('takes five tries, even when they come at once', async () => {
    const { client, account } = await withCode();
    const wrong = { ...account, code: otherThan(account.code) };
    const answers = await Promise.all(Array.from({ length: 8 }, () => firstStep(client, wrong)));

    expect(answers.filter((answer) => answer.message === '验证码错误')).toHaveLength(5);
    expect((await firstStep(client, account)).message).toMatch('已失效');
  });

  test('serves its own purpose and browser, and another browser cannot spoil it', async () => {
    const { client, account } = await withCode();
    expect((await client.send('POST /api/recovery/verify', account)).message).toMatch('已失效');

    const other = shop.visitor('192.0.2.1');
    expect((await firstStep(other, account)).message).toMatch('已失效');
    shop.passTime(MINUTE_MS);
    const code = otherThan(await codeFor(other, 'register', account.phone));
    for (let tries = 0; tries < 5; tries++) await firstStep(other, { ...account, code });

    expect((await firstStep(client, account)).code).toBe(10000);
  });

  test('is sent once a minute, five a day from one address, and ten a day in all', async () => {
    const phone = newPhone();
    const ask = (ip) => askForCode(shop.visitor(ip), phone);
    const atOnce = await Promise.all([ask('192.0.2.1'), ask('192.0.2.1')]);
    expect(atOnce.map((answer) => answer.message)).toContain('获取验证码过于频繁，请 60 秒后再试');

    const sentAfterSix = async (ip) => {
      for (let asked = 0; asked < 6; asked++) {
        shop.passTime(MINUTE_MS);
        await ask(ip);
      }
      return aliyun.sent.filter((message) => message.phone === phone).length;
    };
    expect(await sentAfterSix('192.0.2.1')).toBe(5);
    expect(await sentAfterSix('192.0.2.2')).toBe(10);
    expect(await sentAfterSix('192.0.2.3')).toBe(10);
    shop.passTime(DAY_MS);
    expect((await ask('192.0.2.1')).code).toBe(10000);
  });

  test('goes to 20 phones an hour and 50 a day from one address', async () => {
    const sentInHour = async () => {
      const asked = Array.from({ length: 21 }, () => askForCode(shop.visitor(), newPhone()));
      const answers = await Promise.all(asked);
      shop.passTime(HOUR_MS);
      return answers.filter((answer) => answer.code === 10000).length;
    };
    expect([await sentInHour(), await sentInHour(), await sentInHour()]).toEqual([20, 20, 10]);
  });

  test('is shown in the demo, which sends no SMS', async () => {
    const [client, account] = [shop.visitor(), newAccount()];
    await shop.db.updateTable('shop').set({ kind: 'demo' }).execute();
    const { data } = await askForCode(client, account.phone);
    const answer = await firstStep(client, { ...account, code: data.code });
    await shop.db.updateTable('shop').set({ kind: 'real' }).execute();

    expect(answer.code).toBe(10000);
    expect(aliyun.sent.map((message) => message.phone)).not.toContain(account.phone);
  });

  test.each([
    [{ secret: 'another' }, 409, 'SignatureDoesNotMatch'],
    [{ refusal: 'isv.BUSINESS_LIMIT_CONTROL' }, 429, 'isv.BUSINESS_LIMIT_CONTROL'],
    [{ isDown: true }, 409, 'ECONNRESET'],
  ])('that Aliyun fails to send (%j) is reported', async (fault, code, logged) => {
    Object.assign(aliyun, fault);
    expect(await askForCode(shop.visitor(), newPhone())).toMatchObject({ code, data: null });
    expect(shop.logLines.join()).toContain(logged);
  });

  test('is in neither the database nor the log', async () => {
    const { account } = await withCode();
    const rows = await shop.db.selectFrom('sms_codes').selectAll().execute();
    const stored = JSON.stringify(rows) + shop.logLines.join();
    expect(stored).not.toMatch(new RegExp(`\\b${account.code}\\b|TemplateParam|${secret}`));
  });
});

test('WeChat is off without its settings, and half of a service’s settings are refused', async () => {
  const buyer = await shop.addBuyer();
  expect(await buyer.call('GET /api/wechat')).toEqual({ is_offered: false, guest: null });
  expect(await buyer.call('GET /api/user/base')).toMatchObject({ wechat: null });
  expect((await buyer.send('POST /api/wechat/authorize', { purpose: 'bind' })).code).toBe(409);

  expect(() => readConfig({ ALIYUN_SMS_SIGN_NAME: '药行' })).toThrow('ALIYUN_SMS_TEMPLATE_CODE。');
  expect(() => readConfig({ WECHAT_LOGIN_APP_ID: 'wx' })).toThrow('APP_SECRET、PUBLIC_URL');
});

import path from 'node:path';
import { configWarnings, readConfig } from './config';

const SECRET = 'hunter2';
const BUCKET = {
  S3_URL: 'https://s3.example.com/shop',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: SECRET,
};

function faultsOf(environment: NodeJS.ProcessEnv): string[] {
  try {
    readConfig(environment);
    return [];
  } catch (error) {
    return error.message.split('\n');
  }
}

const WRONG_VALUES = {
  PORT: ['abc', '-1', '65536', '80.5', '0x50', '1e3', '3000 # web'],
  HOST: ['http://127.0.0.1', '0.0.0.0:3000', '[::1]', 'a b'],
  DATABASE_URL: [
    `mysql://shop:${SECRET}@db/shop`,
    `postgres://shop:${SECRET}@db:port/shop`,
    ...['/', '#', '?'].map((mark) => `postgres://shop:${SECRET}${mark}1@db/shop`),
    `postgres://shop:12/${SECRET}@db/shop`,
  ],
  TRUST_PROXY: ['true', '1', '*', 'nginx', '10.0.0.1:80', '10.0.0.0/33', '0.0.0.0/0', '::1,x'],
  PUBLIC_URL: ['shop.example.com', 'ftp://shop.example.com', 'https://', 'https:shop'],
  MAIN_SITE_URL: ['/home'],
  API_URL: ['//api.example.com'],
  ALLOWED_ORIGINS: ['*', 'https://a.example.com,b.example.com'],
  REMOTE_ORIGINS: ['cdn.example.com', 'http://localhost:*'],
  REMOTE_OVERRIDE_ORIGINS: ['localhost:*'],
  STATISTICS_SCRIPT_URL: ['javascript:alert(1)'],
  ALIPAY_GATEWAY_URL: ['gateway'],
  WECHAT_PAY_GATEWAY_URL: ['gateway'],
  ALIYUN_SMS_ENDPOINT: ['gateway'],
  WECHAT_LOGIN_PAGE_URL: ['gateway'],
  WECHAT_LOGIN_API_URL: ['gateway'],
  S3_URL: ['s3://shop', `https://id:${SECRET}@s3.example.com/shop`, 'https://s3.example.com/a?b'],
  DEPLOY_TOKEN: [`${SECRET}令牌`],
  METRICS_TOKEN: [SECRET, `${SECRET.repeat(3)}令牌`],
  LOG_LEVEL: ['verbose'],
};

test.each(
  Object.entries(WRONG_VALUES).flatMap(([name, values]) => values.map((value) => [name, value])),
)('%s=%s is refused by name, in Chinese, without its secret', (name, value) => {
  const faults = faultsOf({ ...BUCKET, [name]: value });

  expect(faults).toEqual([expect.stringMatching(`^设置 ${name} 有误：[\u4e00-\u9fff]`)]);
  expect(faults[0]).not.toContain(SECRET);
});

test('every fault is told at once', () => {
  const faults = faultsOf({
    PORT: 'web',
    TRUST_PROXY: 'a,b',
    S3_URL: 'bucket',
    WECHAT_LOGIN_APP_ID: 'wx',
    PUBLIC_URL: 'https://shop.example.com',
    ALIPAY_APP_ID: '1',
    ALIPAY_SELLER_ID: '2',
    ALIPAY_PRIVATE_KEY: SECRET,
    ALIPAY_PUBLIC_KEY: SECRET,
  });

  expect(faults.map((fault) => /[A-Z][A-Z\d_]+/.exec(fault)[0])).toEqual([
    'PORT',
    'TRUST_PROXY',
    'S3_ACCESS_KEY_ID',
    'S3_URL',
    'ALIPAY_PRIVATE_KEY',
    'ALIPAY_PUBLIC_KEY',
    'WECHAT_LOGIN_APP_SECRET',
  ]);
  expect(faults.join()).not.toContain(SECRET);
});

test.each(Object.keys(BUCKET))('a bucket without %s is refused', (name) => {
  expect(faultsOf({ ...BUCKET, [name]: ' ' })).toEqual([`存储桶的设置不完整，还须设置 ${name}。`]);
});

test('quotes that an env file kept are named as the cause', () => {
  expect(faultsOf({ PORT: '"3000"' })).toEqual(['设置 PORT 有误：请去掉两端的引号']);
});

test.each(['', ' \r'])('a setting of %j is unset', (blank) => {
  const names = [...Object.keys(WRONG_VALUES), ...Object.keys(BUCKET), 'DATA_DIR', 'ALIPAY_APP_ID'];
  const environment = Object.fromEntries(names.map((name) => [name, blank]));

  expect(readConfig(environment)).toEqual(readConfig({}));
  expect(readConfig(environment)).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    dataDir: path.resolve('data'),
    databaseUrl: undefined,
    deployToken: undefined,
  });
});

test('stray spaces, line ends and commas are forgiven', () => {
  const config = readConfig({
    PORT: ' 8080\r',
    HOST: ':: ',
    DATA_DIR: '/srv/shop ',
    LOG_LEVEL: 'WARN',
    TRUST_PROXY: '127.0.0.1, 10.0.0.0/8，loopback,',
    ALLOWED_ORIGINS: 'https://A.example.com/ ,',
    REMOTE_OVERRIDE_ORIGINS: 'http://localhost:*, https://dev.example.com/',
  });

  expect(config).toMatchObject({
    port: 8080,
    host: '::',
    dataDir: path.resolve('/srv/shop'),
    logLevel: 'warn',
    trustedProxies: ['127.0.0.1', '10.0.0.0/8', 'loopback'],
    allowedOrigins: ['https://a.example.com'],
    overrideOrigins: ['http://localhost:*', 'https://dev.example.com'],
  });
});

test.each([
  'postgresql://shop:p%2Fw@db:5433/shop?sslmode=verify-full',
  'postgres://shop:p@w@[::1]/shop',
  'postgres://shop@/shop?host=/var/run/postgresql',
  'postgres:///shop?user=shop@example',
])('DATABASE_URL may be %s', (url) => {
  expect(readConfig({ DATABASE_URL: url }).databaseUrl).toBe(url);
});

test('a short DEPLOY_TOKEN works, with a warning', () => {
  const config = readConfig({ DEPLOY_TOKEN: SECRET });

  expect(config.deployToken).toBe(SECRET);
  expect(configWarnings(config)).toEqual([expect.stringContaining('DEPLOY_TOKEN')]);
  expect(configWarnings(readConfig({ DEPLOY_TOKEN: SECRET.repeat(3) }))).toEqual([]);
});

import path from 'node:path';
import { readAlipay, readWechatPay } from './payment-config';
import type { AlipayConfig, WechatPayConfig } from './payment-config';
import * as formats from './setting-formats';
import { SettingReader } from './setting-reader';
import { readAliyunSms, readWechatLogin } from './sign-up-config';
import type { AliyunSmsConfig, WechatLoginConfig } from './sign-up-config';

export interface Bucket {
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** Undefined for the embedded database. */
  databaseUrl: string | undefined;
  /** Origins; empty for this site. */
  mainSiteUrl: string;
  apiUrl: string;
  /** Other origins whose pages may call the API. */
  allowedOrigins: string[];
  /** Addresses of the proxies whose X-Forwarded headers are believed. */
  trustedProxies: string[];
  statisticsScriptUrl: string;
  /** Undefined keeps uploads in the data folder. */
  bucket: Bucket | undefined;
  /** Undefined turns publishing off. */
  deployToken: string | undefined;
  /** Undefined turns metrics off. */
  metricsToken: string | undefined;
  /** Where releases may be hosted. */
  remoteOrigins: string[];
  /** Where a developer's remote may come from. Undefined leaves it to the kind of shop. */
  overrideOrigins: string[] | undefined;
  /** Undefined leaves the provider off. */
  alipay: AlipayConfig | undefined;
  wechatPay: WechatPayConfig | undefined;
  aliyunSms: AliyunSmsConfig | undefined;
  wechatLogin: WechatLoginConfig | undefined;
  logLevel: string;
}

function readBucket(settings: SettingReader): Bucket | undefined {
  const texts = settings.group('存储桶', ['S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']);
  const url = texts?.S3_URL ?? settings.text('S3_URL');
  if (url && !formats.isBucketUrl(url)) {
    settings.refuse('S3_URL', '须为存储桶的 http(s) 网址，不带密钥和参数，如 https://主机/桶名');
  }
  if (!texts) return undefined;
  return {
    url: texts.S3_URL,
    region: settings.text('S3_REGION') ?? 'us-east-1',
    accessKeyId: texts.S3_ACCESS_KEY_ID,
    secretAccessKey: texts.S3_SECRET_ACCESS_KEY,
  };
}

/** Throws one error that names every wrong setting. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const settings = new SettingReader(environment);
  const origin = (name: string, fallback = ''): string =>
    settings.parse(name, formats.origin) ?? fallback;
  const origins = (name: string): string[] =>
    settings.parse(name, formats.listOf(formats.origin)) ?? [];

  const publicUrl = origin('PUBLIC_URL');
  const mainSiteUrl = origin('MAIN_SITE_URL');
  const config: Config = {
    port: settings.parse('PORT', formats.port) ?? 3000,
    host: settings.parse('HOST', formats.host) ?? '127.0.0.1',
    dataDir: path.resolve(settings.text('DATA_DIR') ?? 'data'),
    databaseUrl: settings.parse('DATABASE_URL', formats.databaseUrl),
    mainSiteUrl,
    apiUrl: origin('API_URL'),
    allowedOrigins: [...origins('ALLOWED_ORIGINS'), mainSiteUrl].filter(Boolean),
    trustedProxies: settings.parse('TRUST_PROXY', formats.listOf(formats.addressRange)) ?? [],
    statisticsScriptUrl: settings.parse('STATISTICS_SCRIPT_URL', formats.webUrl) ?? '',
    bucket: readBucket(settings),
    deployToken: settings.parse('DEPLOY_TOKEN', formats.token),
    metricsToken: settings.parse('METRICS_TOKEN', formats.longToken),
    remoteOrigins: origins('REMOTE_ORIGINS'),
    overrideOrigins: settings.parse(
      'REMOTE_OVERRIDE_ORIGINS',
      formats.listOf(formats.originOrAnyPort),
    ),
    alipay: readAlipay(settings, {
      publicUrl,
      gatewayUrl: origin('ALIPAY_GATEWAY_URL', 'https://openapi.alipay.com'),
    }),
    wechatPay: readWechatPay(settings, {
      publicUrl,
      gatewayUrl: origin('WECHAT_PAY_GATEWAY_URL', 'https://api.mch.weixin.qq.com'),
    }),
    aliyunSms: readAliyunSms(
      settings,
      origin('ALIYUN_SMS_ENDPOINT', 'https://dysmsapi.aliyuncs.com'),
    ),
    wechatLogin: readWechatLogin(settings, {
      publicUrl,
      pageUrl: origin('WECHAT_LOGIN_PAGE_URL', 'https://open.weixin.qq.com'),
      apiUrl: origin('WECHAT_LOGIN_API_URL', 'https://api.weixin.qq.com'),
    }),
    logLevel: settings.parse('LOG_LEVEL', formats.logLevel) ?? 'info',
  };
  settings.throwIfRefused();
  return config;
}

/** What is allowed but unwise. */
export function configWarnings({ deployToken }: Config): string[] {
  if (!deployToken || deployToken.length >= formats.SHORTEST_TOKEN) return [];
  return [`设置 DEPLOY_TOKEN 不足 ${formats.SHORTEST_TOKEN} 个字符，容易被猜中，请换一个更长的。`];
}

import { createSecretKey, type KeyObject } from 'node:crypto';
import type { SettingReader } from './setting-reader';

/** Secrets are key objects, which show nothing of themselves when printed. */
export interface AliyunSmsConfig {
  endpoint: string;
  accessKeyId: string;
  accessKeySecret: KeyObject;
  signName: string;
  templateCode: string;
}

/** Origins. */
interface WechatAddresses {
  /** Where buyers reach this shop. */
  publicUrl: string;
  /** WeChat's page with the QR code, and its API. */
  pageUrl: string;
  apiUrl: string;
}

export interface WechatLoginConfig extends WechatAddresses {
  appId: string;
  appSecret: KeyObject;
}

export function readAliyunSms(
  settings: SettingReader,
  endpoint: string,
): AliyunSmsConfig | undefined {
  const texts = settings.group('阿里云短信', [
    'ALIYUN_SMS_ACCESS_KEY_ID',
    'ALIYUN_SMS_ACCESS_KEY_SECRET',
    'ALIYUN_SMS_SIGN_NAME',
    'ALIYUN_SMS_TEMPLATE_CODE',
  ]);
  if (!texts) return undefined;
  return {
    endpoint,
    accessKeyId: texts.ALIYUN_SMS_ACCESS_KEY_ID,
    accessKeySecret: createSecretKey(texts.ALIYUN_SMS_ACCESS_KEY_SECRET, 'utf8'),
    signName: texts.ALIYUN_SMS_SIGN_NAME,
    templateCode: texts.ALIYUN_SMS_TEMPLATE_CODE,
  };
}

export function readWechatLogin(
  settings: SettingReader,
  urls: WechatAddresses,
): WechatLoginConfig | undefined {
  const texts = settings.group(
    '微信登录',
    ['WECHAT_LOGIN_APP_ID', 'WECHAT_LOGIN_APP_SECRET'],
    ['PUBLIC_URL'],
  );
  if (!texts) return undefined;
  return {
    ...urls,
    appId: texts.WECHAT_LOGIN_APP_ID,
    appSecret: createSecretKey(texts.WECHAT_LOGIN_APP_SECRET, 'utf8'),
  };
}

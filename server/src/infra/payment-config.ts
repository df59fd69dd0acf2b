import { createPrivateKey, createPublicKey, createSecretKey, type KeyObject } from 'node:crypto';
import type { SettingReader } from './setting-reader';

/** Origins. */
interface Addresses {
  /** Where providers and buyers reach this shop. */
  publicUrl: string;
  gatewayUrl: string;
}

/** Keys are key objects, which show nothing of themselves when printed. */
interface Keys {
  privateKey: KeyObject;
  providerKey: KeyObject;
}

export interface AlipayConfig extends Addresses, Keys {
  appId: string;
  sellerId: string;
}

export interface WechatPayConfig extends Addresses, Keys {
  appId: string;
  merchantId: string;
  /** Of the merchant's API certificate. */
  serial: string;
  /** The id of WeChat Pay's public key, or the serial of its platform certificate. */
  providerSerial: string;
  apiV3Key: KeyObject;
}

const API_V3_KEY_BYTES = 32;

/** PEM, on one line too, or the bare base64 that Alipay's console and key tool give. */
function parseKey(
  text: string,
  labels: string[],
  parse: (pem: string) => KeyObject,
): KeyObject | undefined {
  const pems = text.includes('-----BEGIN')
    ? [text.replaceAll('\\n', '\n')]
    : labels.map((label) => `-----BEGIN ${label}-----\n${text}\n-----END ${label}-----`);
  const keys = pems.flatMap((pem) => {
    try {
      return [parse(pem)];
    } catch {
      return [];
    }
  });
  return keys.find((key) => key.asymmetricKeyType === 'rsa');
}

function keysOf<Name extends string>(
  settings: SettingReader,
  texts: Record<Name, string>,
  [own, theirs]: [Name, Name],
): Keys | undefined {
  const privateKey = parseKey(texts[own], ['PRIVATE KEY', 'RSA PRIVATE KEY'], createPrivateKey);
  if (!privateKey) settings.refuse(own, '须为未加密的 RSA 私钥');
  const providerKey = parseKey(texts[theirs], ['PUBLIC KEY'], createPublicKey);
  if (!providerKey) settings.refuse(theirs, '须为 RSA 公钥或证书');
  if (!privateKey || !providerKey) return undefined;

  if (providerKey.equals(createPublicKey(privateKey))) {
    settings.refuse(theirs, '这是商户自己的公钥，须填支付平台的公钥');
  }
  return { privateKey, providerKey };
}

export function readAlipay(settings: SettingReader, urls: Addresses): AlipayConfig | undefined {
  const texts = settings.group(
    '支付宝',
    ['ALIPAY_APP_ID', 'ALIPAY_SELLER_ID', 'ALIPAY_PRIVATE_KEY', 'ALIPAY_PUBLIC_KEY'],
    ['PUBLIC_URL'],
  );
  if (!texts) return undefined;
  const keys = keysOf(settings, texts, ['ALIPAY_PRIVATE_KEY', 'ALIPAY_PUBLIC_KEY']);
  if (!keys) return undefined;
  return {
    ...urls,
    ...keys,
    appId: texts.ALIPAY_APP_ID,
    sellerId: texts.ALIPAY_SELLER_ID,
  };
}

export function readWechatPay(
  settings: SettingReader,
  urls: Addresses,
): WechatPayConfig | undefined {
  const texts = settings.group(
    '微信支付',
    [
      'WECHAT_PAY_APP_ID',
      'WECHAT_PAY_MERCHANT_ID',
      'WECHAT_PAY_SERIAL',
      'WECHAT_PAY_PRIVATE_KEY',
      'WECHAT_PAY_API_V3_KEY',
      'WECHAT_PAY_PLATFORM_SERIAL',
      'WECHAT_PAY_PLATFORM_KEY',
    ],
    ['PUBLIC_URL'],
  );
  if (!texts) return undefined;
  if (Buffer.byteLength(texts.WECHAT_PAY_API_V3_KEY) !== API_V3_KEY_BYTES) {
    settings.refuse('WECHAT_PAY_API_V3_KEY', `须为 ${API_V3_KEY_BYTES} 个字符`);
  }
  const keys = keysOf(settings, texts, ['WECHAT_PAY_PRIVATE_KEY', 'WECHAT_PAY_PLATFORM_KEY']);
  if (!keys) return undefined;
  return {
    ...urls,
    ...keys,
    appId: texts.WECHAT_PAY_APP_ID,
    merchantId: texts.WECHAT_PAY_MERCHANT_ID,
    serial: texts.WECHAT_PAY_SERIAL,
    providerSerial: texts.WECHAT_PAY_PLATFORM_SERIAL,
    apiV3Key: createSecretKey(texts.WECHAT_PAY_API_V3_KEY, 'utf8'),
  };
}

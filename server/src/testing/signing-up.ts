import { creditCodeFault, type CodePurpose } from '@yaohang/shared/contract';
import type { Client } from './client';
import { AliyunSmsDouble, SMS_SECRET } from './providers/aliyun-sms';
import type { LoopbackService } from './providers/loopback';
import { WECHAT_SECRET, WechatLoginDouble } from './providers/wechat-login';
import { PASSWORD, useTestShop } from './shop';

let serial = 0;

export const newPhone = () => `139${String(++serial).padStart(8, '0')}`;

export const newAccount = (changes = {}) => ({
  phone: newPhone(),
  username: `stranger${serial}`,
  password: PASSWORD,
  is_agreed: true,
  ...changes,
});

export function newPremises(name = '济民大药房') {
  const stem = `91510100MA${String(++serial).padStart(7, '0')}`;
  const codes = [...'0123456789ABCDEFGHJKLMNPQRTUWXY'].map((check) => stem + check);
  const address = {
    recipient: '收货员',
    phone: '028-12345678',
    region: '四川省 成都市 武侯区',
    street: `${name}路 1 号`,
  };
  return {
    name,
    kind: 'pharmacy' as const,
    credit_code: codes.find((code) => !creditCodeFault(code))!,
    address,
  };
}

export const newCompany = (changes = {}) => ({
  ...newPremises(),
  contact_name: '王芳',
  ...changes,
});

/** A shop that is set up for one service's double, and counts each test's requests afresh. */
function useShopWith(service: LoopbackService) {
  const environment = {};
  beforeAll(async () => {
    await service.start();
    Object.assign(environment, service.settings());
  });
  const shop = useTestShop({ environment });
  beforeEach(async () => {
    service.isDown = false;
    await shop.db.deleteFrom('rate_counters').execute();
  });
  afterAll(() => service.stop());
  return shop;
}

export function useSmsShop() {
  const aliyun = new AliyunSmsDouble();
  const shop = useShopWith(aliyun);
  beforeEach(() => void Object.assign(aliyun, { secret: SMS_SECRET, refusal: undefined }));

  /** Asks for a code, and reads it off the phone. */
  async function codeFor(client: Client, purpose: CodePurpose, phone: string) {
    expect(await client.call('POST /api/user/create_code', { purpose, phone })).toEqual({
      code: null,
    });
    return aliyun.sent.findLast((message) => message.phone === phone)!.code;
  }
  return { shop, aliyun, codeFor, secret: SMS_SECRET };
}

export function useWechatShop() {
  const wechat = new WechatLoginDouble();
  return { shop: useShopWith(wechat), wechat, secret: WECHAT_SECRET };
}

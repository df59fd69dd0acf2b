import { STOREFRONT, type CallName } from '@yaohang/shared/contract';
import { addActivity, addChain, addCombination, addCoupon, addDeal, addDraw } from '../testing';
import { newPhone, PASSWORD, shippedOrder, useTestShop } from '../testing';

// Every call of the storefront's specification, at its own method and path. The rows run in order,
// as one buyer's visit, and `call` holds each answer to the contract's shape.

const shop = useTestShop();
const GOODS = '阿莫西林胶囊';
const ZONES = ['top', 'right', 'login', 'xrtj', 'ppzq', 'kxzq', 'new_kxzq', 'zyzq', 'yx'];

let buyer, store, staff;
const ids: Record<string, number> = {};

const add = async (records: string, fields: object) =>
  (await staff.call(`POST /api/admin/${records}`, { is_published: true, ...fields })).id;

async function addContent() {
  for (const placement of [...ZONES, 'carousel', 'kxzq_ad', 'bottom']) {
    const banner = { placement, title: `${placement} 横幅`, audience: 'everyone', motif: 0 };
    ids[placement] = await add('banners', banner);
  }
  await add('friendly-links', { name: '药监局', url: 'https://links.invalid/' });
  await add('hot-searches', { name: '感冒灵' });
  const helpGroup = await add('help-groups', { name: '购物指南' });
  const [news] = await staff.call('GET /api/admin/articles/categories');
  await add('articles', { title: '如何下单', category_id: helpGroup, source: '正文' });
  await add('articles', { title: '新仓启用', category_id: news.id, source: '正文' });
}

async function addPromotions() {
  const tiers = [{ amount: 50_000, money: 1000 }];
  await addActivity(shop, { kind: 'manjian', tiers }, [ids.goods]);
  await addDeal(shop, { goods_id: await shop.addGoods({ name: '秒杀片' }) });
  await addDeal(shop, { goods_id: await shop.addGoods({ name: '特价片' }), kind: 'daily' });
  const group_id = await add('combination-groups', { name: '换季常备' });
  const parts = [await shop.addGoods(), await shop.addGoods()].map((id) => [id, 1]);
  await addCombination(shop, 1500, parts, { group_id });

  await addCoupon(shop, buyer, { name: '老客券', money: 100 });
  const coupon = { name: '可领券', kind: 'coupon', money: '1', valid_days: 7 };
  const offer = { issue: 10, per_company: 1, ends_at: '2027-03-20T00:00' };
  await add('coupon-offers', { template_id: await add('coupon-templates', coupon), ...offer });
  ids.draw = await addDraw(shop, [{ points: 5 }], { name: '春季抽奖', chances: 2 });
  await buyer.call('POST /api/draw/:id/activity', { id: ids.draw, request_key: 'first' });
}

beforeAll(async () => {
  // A demo shows the code that a real shop would send by text message.
  await shop.db.updateTable('shop').set({ kind: 'demo' }).execute();
  [buyer, store] = await addChain(shop, {});
  staff = await shop.addStaff('administrator');
  ids.brand = await add('brands', { name: '松风堂', is_featured: true });
  ids.goods = await shop.addGoods({ name: GOODS, brand_id: ids.brand });
  ids.order = await shippedOrder(shop, buyer, [ids.goods, 2]);
  await addContent();
  await addPromotions();
}, 60_000);

const lineId = async () => (await buyer.call('GET /api/cart/list')).data[0].id;
const lines = async () => ({ ids: [await lineId()] });
const favourite = () => ({ goods_ids: [ids.goods] });
const ADDRESS = { recipient: '王芳', phone: '13800000002', region: '四川省 成都市 武侯区' };

/** What the answer must hold: a text anywhere in it, some of its fields, or null for no data. */
type Expected = string | object | null;
type Row = [name: CallName, expected: Expected, input?: () => object | Promise<object>];

const ID = { id: expect.any(Number) };

const DRAW_AND_GLOBAL: Row[] = [
  ['GET /api/draw', { name: '春季抽奖' }, () => ({ id: ids.draw })],
  ['GET /api/draw/new_record', [ID], () => ({ id: ids.draw })],
  ['GET /api/draw/:id/activity', { chances_left: 1 }, () => ({ id: ids.draw })],
  ['GET /api/draw/simple', { name: '春季抽奖' }],
  ['GET /api/draw/record', { total: 1 }],
  ['GET /api/draw/ads', '春季抽奖'],
  ['GET /api/global/links', [{ name: '药监局' }]],
];

const FAVOURITES: Row[] = [
  ['POST /api/favorite', null, favourite],
  ['GET /api/favorite', GOODS, () => ({ page: 1 })],
  ['POST /api/favorite/cancel', null, favourite],
];

const CART: Row[] = [
  ['POST /api/cart', { total: 1 }, () => ({ params: [{ goods_id: ids.goods, number: 3 }] })],
  ['GET /api/cart/total', { total: 1 }],
  ['GET /api/cart/list', { data: [{ number: 3 }] }, () => ({ filters: 99_999, new: 1 })],
  [
    'POST /api/cart/:id/edit',
    { goods_amount: '50.00' },
    async () => ({ id: await lineId(), params: { number: 5 }, new: 1 }),
  ],
  ['POST /api/cart/next_hint', '450.00', lines],
  [
    'POST /api/cart/copy',
    '1 店',
    async () => ({ ...(await lines()), other_user_ids: [store.companyId] }),
  ],
  [
    'POST /api/cart/checkout',
    { goods_amount: '50.00' },
    async () => ({ ...(await lines()), new: 1 }),
  ],
  [
    'POST /api/cart/batch_select',
    { data: [{ is_selected: false }] },
    async () => ({ ...(await lines()), is_selected: 0 }),
  ],
  ['POST /api/cart/batch_delete', { data: [] }, lines],
  ['POST /api/cart/quick_add/:id', { total: 1 }, () => ({ id: ids.order })],
];

const GOODS_AND_FOCUS: Row[] = [
  ['GET /api/goods/search', [{ name: GOODS }], () => ({ keywords: '阿莫', type: 1 })],
  ['GET /api/goods/hot', GOODS],
  ['GET /api/goods/list', { total: 1, list: [{ name: GOODS }] }, () => ({ keywords: 'amxl' })],
  ['GET /api/goods/detail/:id', { name: GOODS, number: 98 }, () => ({ id: ids.goods })],
  ['GET /api/goods/activities', GOODS],
  ['GET /api/activity/everyday_price', '特价片'],
  ['GET /api/index/spike', '秒杀片'],
  ['GET /api/index_wntj/:page', GOODS, () => ({ page: 1 })],
  ['GET /api/combinationMzhgGroup', [{ name: '换季常备' }]],
  ['GET /api/combinationMzhg', '常备组合'],
  ['GET /api/focus', 'carousel 横幅'],
  ...ZONES.map((zone): Row => [`GET /api/focus/${zone}` as CallName, [{ title: `${zone} 横幅` }]]),
  ['GET /api/focus/demo', 'bottom 横幅', () => ({ banner_id: STOREFRONT.bottomBannerId })],
  ['GET /api/focus/kxzq_ad', 'kxzq_ad 横幅', () => ({ ids: [ids.kxzq_ad] })],
  ['GET /api/focus/common', { rnss: [{ name: '感冒灵' }], brand: [{ name: '松风堂' }] }],
  ['GET /api/focus/brand/:id', { name: '松风堂' }, () => ({ id: ids.brand })],
  ['GET /api/focus/postList', '新仓启用'],
  ['GET /api/article/category', '如何下单', () => ({ category_id: 3 })],
];

const USER: Row[] = [
  [
    'POST /api/user/create_code',
    { code: expect.stringMatching(/^\d{6}$/) },
    () => ({ purpose: 'register', phone: newPhone() }),
  ],
  ['DELETE /api/user/unbind_wechat', null],
  ['POST /api/user/feedback', ID, () => ({ content: '包装有破损' })],
  ['POST /api/user/buy', ID, () => ({ name: '利伐沙班片', number: 1 })],
  ['GET /api/user/buy', '利伐沙班片', () => ({ page: 1 })],
  ['GET /api/user/fast_buy', GOODS, () => ({ page: 1 })],
  ['GET /api/user/availableCoupon', '可领券', () => ({ type: 'coupon', page: 1 })],
  ['GET /api/user/coupon', '老客券', () => ({ type: 'coupon', page: 1 })],
  ['GET /api/user/couponNum', { coupon: 1, xjq: 0 }],
  [
    'GET /api/user/user_money_log',
    { total: 2 },
    () => ({ page: 1, start_time: '2027-03-01', end_time: '2027-03-01' }),
  ],
  ['GET /api/user/user_money', { balance: expect.stringMatching(/^9\d\d\.00$/) }],
  ['GET /api/user/jyfw', '"name":"化学药","is_granted":true'],
  ['POST /api/user/updateUserInfo', null, () => ({ name: '李强', phone: '13800000003' })],
  [
    'POST /api/user/resetPassword',
    null,
    () => ({ old_password: PASSWORD, password: `${PASSWORD}!` }),
  ],
  ['GET /api/user/zizhi', { company: '总店', status: 'approved' }],
  ['GET /api/user/base', { name: '李强', company: '总店' }],
  ['GET /api/user/phone/:value', { is_registered: false }, () => ({ value: newPhone() })],
  ['POST /api/user/address', ID, () => ({ ...ADDRESS, street: '示例路 9 号' })],
  ['GET /api/jybg/filter', GOODS],
  ['DELETE /api/user/logout', null],
];

test.each([...DRAW_AND_GLOBAL, ...FAVOURITES, ...CART, ...GOODS_AND_FOCUS, ...USER])(
  '%s',
  async (...[name, expected, input]) => {
    const data = await buyer.call(name, await input?.());

    if (expected === null) expect(data).toBeNull();
    else if (typeof expected === 'string') expect(JSON.stringify(data)).toContain(expected);
    else expect(data).toMatchObject(expected);
  },
);

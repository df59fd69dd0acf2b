import type { CallName } from '@yaohang/shared/contract';
import { BY_COURIER, PASSWORD } from '../../testing';
import { PLACE, TAX_NUMBER, USED_KEY } from './holdings';
import { SHARED_ROW } from './import-holdings';
import type { Party } from './parties';

/** Each gives an input that would succeed for the party, made of the party's own records. */
type Requests = Partial<Record<CallName, (party: Party) => object>>;

const ADDRESS = { ...PLACE, recipient: '收货员', street: '示例路 9 号' };
const slip = ({ files }: Party) => ({ amount: '1.00', slip_url: files['transfer-slip'] });

/** Only a head office may make these, about its own stores. */
export const HEAD_OFFICE_REQUESTS: Requests = {
  'POST /api/user/stores/:id/sign_in': ({ newStore }) => ({
    id: newStore,
    sign_in: { username: 'newstore', password: PASSWORD },
  }),
  'POST /api/user/switch': ({ store }) => ({ id: store }),
  'POST /api/cart/copy': ({ lines, store }) => ({ ids: [lines.kept], other_user_ids: [store] }),
  'POST /api/user/approval_limit': ({ store }) => ({ ids: [store], limit: '500' }),
  'POST /api/user/store_orders/:id/approve': ({ waiting }) => ({ id: waiting.toApprove }),
  'POST /api/user/store_orders/:id/reject': ({ waiting }) => ({
    id: waiting.toReject,
    reason: '不要',
  }),
};

/** These name a company's records, and must refuse another's. */
export const NAMING_REQUESTS: Requests = {
  ...HEAD_OFFICE_REQUESTS,

  'POST /api/user/address': ({ spareAddress }) => ({ ...ADDRESS, address_id: spareAddress }),
  'POST /api/user/address/:id/default': ({ address }) => ({ id: address }),
  'POST /api/user/address/:id/remove': ({ spareAddress }) => ({ id: spareAddress }),

  'POST /api/cart/:id/edit': ({ lines }) => ({ id: lines.kept, params: { number: 2 } }),
  'POST /api/cart/batch_select': ({ lines }) => ({ ids: [lines.kept], is_selected: false }),
  'POST /api/cart/batch_delete': ({ lines }) => ({ ids: [lines.toDelete] }),
  'POST /api/cart/batch_favorite': ({ lines }) => ({ ids: [lines.toFavourite] }),
  'POST /api/cart/batch_ordinary': ({ lines }) => ({ ids: [lines.toDelete] }),
  'POST /api/cart/quick_add/:id': ({ orders }) => ({ id: orders.completed }),
  'POST /api/cart/next_hint': ({ lines }) => ({ ids: [lines.kept] }),
  'POST /api/cart/checkout': ({ lines, coupons }) => ({ ids: [lines.kept], ...coupons }),

  'GET /api/cart/reorder/:id': ({ orders }) => ({ id: orders.completed }),
  'POST /api/cart/reorder/:id': ({ orders, goods }) => ({
    id: orders.completed,
    numbers: { [`g${goods}`]: 1 },
  }),
  'GET /api/saved_lists/:id': ({ lists }) => ({ id: lists.kept }),
  'POST /api/saved_lists/:id/add': ({ lists, listedGoods }) => ({
    id: lists.kept,
    lines: [{ goods_id: listedGoods, number: 2 }],
  }),
  'POST /api/saved_lists/:id/edit': ({ lists, goods }) => ({
    id: lists.kept,
    goods_id: goods,
    number: 2,
  }),
  'POST /api/saved_lists/:id/remove': ({ lists, listedGoods }) => ({
    id: lists.kept,
    goods_ids: [listedGoods],
  }),
  'POST /api/saved_lists/:id/rename': ({ lists }) => ({ id: lists.kept, name: '改名' }),
  'POST /api/saved_lists/:id/delete': ({ lists }) => ({ id: lists.toDelete }),

  'POST /api/order': ({ lines, coupons, address, payable }) => ({
    ids: [lines.toOrder],
    ...coupons,
    address_id: address,
    payable,
    request_key: 'new',
  }),
  'GET /api/order/:id': ({ orders }) => ({ id: orders.shipped }),
  'GET /api/order/:id/receiving': ({ orders }) => ({ id: orders.shipped }),
  'POST /api/order/:id/cancel': ({ orders }) => ({ id: orders.paid }),
  'POST /api/order/:id/confirm': ({ orders }) => ({ id: orders.ephedrine }),

  'GET /api/order/:id/payment': ({ orders }) => ({ id: orders.unpaid }),
  'POST /api/order/:id/pay': ({ orders }) => ({ id: orders.toPay, method: 'balance' }),
  'POST /api/order/:id/pay_query': ({ orders }) => ({ id: orders.atCashier }),
  'GET /api/simulated_cashier/:id': ({ trade }) => ({ id: trade }),
  'POST /api/simulated_cashier/:id/confirm': ({ trade }) => ({ id: trade }),
  'POST /api/order/:id/transfer': (party) => ({ id: party.orders.unpaid, ...slip(party) }),
  'POST /api/credit/transfer': slip,
  'POST /api/user/top_up': slip,
  'POST /api/order/:id/invoice': ({ orders }) => ({
    id: orders.shipped,
    type: 'ordinary',
    tax_number: TAX_NUMBER,
  }),

  'GET /api/order/:id/returnable': ({ orders }) => ({ id: orders.shipped }),
  'POST /api/order/:id/return-estimate': ({ orders, returnLines }) => ({
    id: orders.shipped,
    lines: returnLines,
  }),
  'POST /api/order/:id/returns': ({ orders, returnLines, files }) => ({
    id: orders.shipped,
    request_key: 'new',
    kind: 'return',
    reason: 'unwanted',
    lines: returnLines,
    photos: [files['return-photo']],
  }),
  'GET /api/returns/:id': ({ returns }) => ({ id: returns.waiting }),
  'POST /api/returns/:id/send': ({ returns }) => ({ id: returns.approved, ...BY_COURIER }),
  'POST /api/returns/:id/withdraw': ({ returns }) => ({ id: returns.waiting }),

  'GET /api/hmdd/:id/slip': ({ orders }) => ({ id: orders.ephedrine }),
  'POST /api/hmdd/:id/submit': ({ orders, files }) => ({
    id: orders.ephedrine,
    files: [files['ephedrine-receipt']],
  }),
  'POST /api/recalls/:id/acknowledge': ({ recall }) => ({ id: recall }),
  'POST /api/recalls/:id/report': ({ recall }) => ({ id: recall, number: 1 }),
  'POST /api/user/zizhi': ({ files }) => ({
    kind: 'device',
    number: '证 1',
    expires_on: '长期',
    files: [files.licence],
  }),
  'POST /api/user/zizhi/:id/withdraw': ({ licence }) => ({ id: licence }),

  'POST /api/user/feedback': ({ files }) => ({
    content: '包装有破损',
    photos: [files['feedback-photo']],
  }),
  'GET /api/user/buy/:id': ({ purchaseRequest }) => ({ id: purchaseRequest }),
  'POST /api/user/buy/:id/withdraw': ({ purchaseRequest }) => ({ id: purchaseRequest }),
  'POST /api/user/points_orders': ({ pointsItem, address }) => ({
    item_id: pointsItem,
    number: 1,
    unit_points: 1,
    address_id: address,
    request_key: 'redeemed-by-all',
  }),
  'POST /api/user/points_orders/:id/cancel': ({ pointsOrders }) => ({ id: pointsOrders.waiting }),
  'POST /api/user/points_orders/:id/confirm': ({ pointsOrders }) => ({ id: pointsOrders.shipped }),
};

/** These choose among the caller's own records, so another's id or words just match nothing. */
export const FILTERING_REQUESTS: Requests = {
  'GET /api/order': ({ marker }) => ({ keywords: marker }),
  'GET /api/jybg/filter': ({ orders, marker }) => ({ order_id: orders.shipped, keywords: marker }),
  'GET /api/hmdd': ({ orders }) => ({ order_id: orders.ephedrine }),
  'GET /api/invoice': ({ orders }) => ({ order_id: orders.completed }),
  'GET /api/returns': ({ orders }) => ({ order_id: orders.shipped }),
  'GET /api/user/fast_buy': ({ marker }) => ({ keywords: marker }),
  'GET /api/user/buy': ({ marker }) => ({ keywords: marker }),
  'POST /api/user/messages/read': ({ message }) => ({ ids: [message] }),
};

/** These name no record of a company. A call that is in no table is sent with no input. */
export const PLAIN_REQUESTS: Requests = {
  'POST /api/cart': ({ goods }) => ({ params: [{ goods_id: goods }] }),
  'POST /api/cart/combination': ({ combination }) => ({ combination_id: combination }),
  'POST /api/cart/quick_add': ({ goods }) => ({ params: [{ goods_id: goods, number: 1 }] }),
  'POST /api/saved_lists': ({ goods }) => ({
    name: '新清单',
    lines: [{ goods_id: goods, number: 1 }],
  }),
  'POST /api/cart/import/text': () => ({ text: `编码\t数量\n${SHARED_ROW.own_code}\t1` }),
  'GET /api/cart/import/candidates': ({ goods }) => ({ goods_ids: [goods] }),
  'POST /api/cart/import/commit': ({ goods }) => ({
    request_key: USED_KEY,
    lines: [{ goods_id: goods, number: 1, ...SHARED_ROW, is_chosen: true }],
  }),
  'POST /api/cart/import/forget': () => SHARED_ROW,
  'POST /api/cart/import/requests': () => ({ lines: [{ name: '阿哌沙班片', number: 1 }] }),
  'POST /api/free_shipping/fill': ({ goods }) => ({ goods_id: goods }),
  'POST /api/favorite': ({ goods }) => ({ goods_ids: [goods] }),
  'POST /api/favorite/cancel': ({ goods }) => ({ goods_ids: [goods] }),
  'POST /api/user/arrival_notices': ({ soldOut }) => ({ goods_ids: [soldOut] }),
  'POST /api/user/arrival_notices/cancel': ({ soldOut }) => ({ goods_ids: [soldOut] }),
  'POST /api/credit/repay': () => ({ amount: '1.00', request_id: USED_KEY }),
  'POST /api/user/availableCoupon/:id/claim': () => ({ id: 1, request_id: USED_KEY }),
  'POST /api/kxzq/apply': ({ programme }) => ({ slug: programme }),
  'GET /api/draw/:id/activity': ({ draw }) => ({ id: draw }),
  'POST /api/draw/:id/activity': ({ draw }) => ({ id: draw, request_key: USED_KEY }),
  'POST /api/user/agreement': () => ({ version: 1 }),
  'POST /api/user/buy': () => ({ name: '利伐沙班片', number: 1 }),
  'POST /api/user/updateUserInfo': () => ({ name: '采购员', phone: PLACE.phone }),
  'POST /api/user/resetPassword': () => ({ old_password: PASSWORD, password: `${PASSWORD}!` }),
  'POST /api/user/recovery_phone': () => ({ code: '123456' }),
  'POST /api/user/stores': () => ({
    ...ADDRESS,
    name: '新门店',
    kind: 'pharmacy',
    credit_code: TAX_NUMBER,
  }),
  'POST /api/user/zizhi/company': () => ({
    company: '新名称',
    kind: 'pharmacy',
    credit_code: TAX_NUMBER,
  }),
};

export const REQUESTS = { ...NAMING_REQUESTS, ...FILTERING_REQUESTS, ...PLAIN_REQUESTS };

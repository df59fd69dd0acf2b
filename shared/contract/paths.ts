import { STOREFRONT } from './constants';
import type { DealKind } from './deal-terms';
import { toForm } from './form';

function withQuery(path: string, query: object): string {
  const text = toForm(query);
  return text ? `${path}?${text}` : path;
}

/** What a goods list keeps in its URL. `qx`, `zy`, `yx` and `zyyp` are 2 inside their zone. */
export interface ListQuery {
  select?: number;
  brand_id?: number;
  promotion?: string;
  activity_id?: number;
  /** A coupon template's id. */
  coupon?: number;
  sort?: string;
  qx?: 2;
  zy?: 2;
  yx?: 2;
  zyyp?: 2;
}

/** A product's page, opened at one of its deals. A group buy has a page of its own. */
function goodsPath(id: number, deal?: { id: number; kind: DealKind } | null): string {
  return withQuery(`/list_info${deal?.kind === 'group' ? '_pt' : ''}/${id}`, {
    goods_price_id: deal?.id,
    is_yj: deal?.kind === 'daily' ? 1 : undefined,
    is_jxq: deal?.kind === 'near_expiry' ? 1 : undefined,
  });
}

/** The pages that one team links to and another owns. */
export const paths = {
  home: '/',
  notFound: '/404',
  list: (query: ListQuery = {}): string => withQuery('/list', query),
  search: (keywords: string, type = 1): string => withQuery('/search', { keywords, type }),
  goods: goodsPath,

  cart: '/cart',
  cartImport: '/cart/import',
  savedLists: '/cart/lists',
  savedList: (id: number): string => `/cart/lists/${id}`,
  reorder: (orderId: number): string => `/cart/reorder/${orderId}`,
  orderCheck: '/cart_step2',
  pay: (orderId: number): string => `/cart_step3/${orderId}`,
  payEphedrine: (orderId: number): string => withQuery('/cart_hm', { id: orderId }),
  paid: (orderId: number): string => withQuery('/cart_step4', { id: orderId }),

  login: (redirect?: string): string => withQuery('/login', { redirect }),
  register: '/register',
  registerChain: '/register/dd/step1',
  registerWechat: (redirect?: string): string => withQuery('/register/wechat', { redirect }),
  forgetPassword: '/forget',
  contract: '/dzht',
  signContract: (redirect: string): string => withQuery('/dzht', { redirect }),
  memberCentre: '/user',
  orders: '/order',
  order: (id: number): string => `/order/info/${id}`,
  returns: '/order/returns',
  newReturn: (orderId: number): string => `/order/return/${orderId}`,
  return: (id: number): string => `/order_wddd_returnInfo/${id}`,
  afterSales: (id: number): string => `/order_wddd_afterSalesInfo/${id}`,
  balance: '/yegl',
  /** Opens the top-up form with this sum of yuan. */
  topUp: (amount: string): string => withQuery('/yegl', { top_up: amount }),
  credit: '/credit',
  messages: '/wdxx',
  favourites: '/star',
  arrivalNotices: '/arrival_notices',
  invoices: '/dzfp',
  profile: '/basic',
  qualifications: '/zzzj',
  addresses: '/addr',
  stores: '/ddgl',
  storeApprovals: '/ddgl?tab=approvals',
  bindWechat: '/bdwx',
  inspectionReports: '/jybg',
  reportArchive: (orderId: number | ':id'): string => `/files/orders/${orderId}/reports.zip`,
  ephedrineReceipts: '/hmdd',
  points: '/jfgl',
  pointsOrders: '/jfdd',
  coupons: '/yhq',
  vouchers: '/xjq',
  couponCentre: '/lqzx',
  statement: '/statement',
  recalls: '/recalls',
  quickPurchase: '/kjcg',
  purchaseRequests: '/pzqg',
  newPurchaseRequest: (name?: string): string => withQuery('/pzqg/add', { name }),
  purchaseRequest: (id: number): string => withQuery('/pzqg/info', { id }),
  feedback: '/yjfk',

  freeShipping: '/yx',
  freeShippingTable: '/yx/table',
  freeShippingRules: '/yx/rule',
  brands: '/ppzq',
  brand: (id: number): string => `/ppzq/info/${id}`,
  selection: '/yyh',
  selectionList: (shelf?: number): string => withQuery('/yyh/list', { shelf }),
  controlledSales: '/kxzq',
  programme: (slug: string): string => `/kxzq/goods/${slug}`,
  /** Opens the programme's application form. */
  applyTo: (slug: string): string => `/kxzq/goods/${slug}?apply=1`,
  chineseMedicine: '/zyyp',
  devices: '/qxzq',
  nearExpiry: '/jxqzc',
  dailySpecials: '/mrtj',
  flashSales: '/mrtj/spike',
  groupBuys: '/ptzq',
  combinations: '/zhzq',
  combinationGifts: '/zhmz',
  combinationGiftGroup: (id: number): string => `/zhmz/list?group_id=${id}`,
  cashback: '/hb',
  welfare: '/welfare',
  pointsMall: '/jfsc',
  activityZone: '/yjh',
  activityPage: (id: number): string => `/yjh/${id}`,
  activityPreview: '/yjh/preview',
  activityCentre: (ids: number[], id?: number): string =>
    `/Hdzx/${ids.join(',')}${id ? `/${id}` : ''}`,
  activityBySlug: (slug: string): string => `/activity/${slug}`,
  noActivity: '/noActivity',
  draws: '/draws',
  /** The home page with the draw's card open, even if it was dismissed. */
  drawNow: '/?draw=1',

  admin: '/admin',
  adminLogin: (redirect?: string): string => withQuery('/admin/login', { redirect }),

  help: '/help',
  licences: `/help/xrzn/hyzc?id=${STOREFRONT.licencesArticleId}`,
  userAgreement: '/help/fwbz/yhxy',
  contact: '/help/us/link',
  industryNews: '/news/hy',
  companyNews: '/news/company',
} as const;

/** Whether a link stays on this site. Browsers read `//host` and `/\host` as another one. */
export function isLocalPath(link: string): boolean {
  return /^\/(?![/\\])/.test(link) && !/\p{Cc}/u.test(link);
}

/** Whether a link leads to the page at `root`, or to one below it. */
export const isUnder = (root: string, link: string): boolean =>
  link.startsWith(root) && /^([/?#]|$)/.test(link.slice(root.length));

import * as z from 'zod';
import { LIMITS } from '../limits';
import { APPLICATION_STATUSES } from '../programme-terms';
import { ACTIVITY_KINDS } from '../promotion-terms';
import { DEVICE_CLASSES, SCOPES } from '../scopes';
import type { Calls } from './call';
import { dealSchema } from './deal';
import {
  flag,
  id,
  idOrZero,
  ids,
  instant,
  noInput,
  oneOf,
  optional,
  pageOf,
  paging,
  text,
  wholeNumber,
  withDefault,
  yuan,
} from './fields';

export const goodsSchema = z.object({
  id: z.number(),
  code: z.string(),
  name: z.string(),
  trade_name: z.string(),
  /** Manufacturer, specification and packing unit. */
  sccj: z.string(),
  ypgg: z.string(),
  bzdw: z.string(),
  dosage_form: z.string(),
  approval_number: z.string(),
  /** Of Chinese medicine: where it grew, and its trade grade. Either may be empty. */
  origin: z.string(),
  grade: z.string(),
  device_class: z.literal(DEVICE_CLASSES).nullable(),
  /** Null when the goods have no price, or the viewer may not see it. */
  base_price: yuan.nullable(),
  /** The buyer's own price. With one, `ladder_price` has only the tiers below it. */
  contract_price: yuan.nullable(),
  /** 94% of the base price, during a campaign and if below any contract price. It trims the ladder too. */
  welfare_price: yuan.nullable(),
  ladder_price: z.array(z.object({ id: z.number(), number: z.number(), price: yuan })),
  /** Units that can be sold now. */
  number: z.number(),
  /** The earliest expiry among the batches that would ship. */
  expires_on: z.string().nullable(),
  is_buy: z.boolean(),
  /** Why `is_buy` is false. */
  blocked: z
    .object({
      cause: z.enum([
        'sign_in',
        'unapproved',
        'licence',
        'scope',
        'buyer_kind',
        'controlled',
        'receipt',
        'not_on_sale',
        'sold_out',
        'deal',
      ]),
      message: z.string(),
    })
    .nullable(),
  pack_multiple: z.number(),
  minimum_number: z.number(),
  carton_number: z.number().nullable(),
  /** Buying this many frees the whole order of shipping. */
  free_shipping_number: z.number().nullable(),
  is_ephedrine: z.boolean(),
  /** The most that one company may buy in so many days, or with null days in one order. */
  purchase_cap: z
    .object({ number: z.number(), days: z.number().nullable(), left: z.number() })
    .nullable(),
  /** The running activity that the goods are in. */
  activity: z
    .object({ id: z.number(), name: z.string(), kind: z.enum(ACTIVITY_KINDS), rule: z.string() })
    .nullable(),
  /** The controlled-sales programme that the goods are in. */
  control: z
    .object({
      name: z.string(),
      slug: z.string(),
      application: z.enum(APPLICATION_STATUSES).nullable(),
      /** Where the viewer may have the goods delivered. Empty for anywhere. */
      regions: z.array(z.string()),
    })
    .nullable(),
  /** The deal that the goods are shown under; in ordinary lists, their running daily special. */
  deal: dealSchema.nullable(),
  sales: z.number(),
  is_favorite: z.boolean(),
  /** Never empty: goods without a photo have a drawn pack shot. */
  goods_image: z.array(z.object({ list: z.string(), detail: z.string() })),
  tags: z.array(z.object({ label: z.string(), title: z.string() })),
});

const named = z.object({ id: z.number(), name: z.string() });

const activityTermsSchema = named.extend({
  kind: z.enum(ACTIVITY_KINDS),
  rule: z.string(),
  ends_at: instant,
  /** The gifts or add-ons, and the amount that unlocks each. */
  rewards: z.array(
    z.object({
      amount: yuan,
      goods_id: z.number(),
      name: z.string(),
      ypgg: z.string(),
      bzdw: z.string(),
      number: z.number(),
      /** An add-on's unit price. Null for a gift, and when the viewer may not see prices. */
      price: yuan.nullable(),
      is_in_stock: z.boolean(),
    }),
  ),
});

export const goodsDetailSchema = goodsSchema.extend({
  activity: activityTermsSchema.nullable(),
  holder: z.string(),
  barcode: z.string(),
  scope: z.string().nullable(),
  brand: named.nullable(),
  /** From the top-level category down. */
  categories: z.array(named),
  leaflet: z.array(z.object({ title: z.string(), text: z.string() })),
  /** The goods under each fixed-price deal that has not ended, the earliest start first. */
  deals: z.array(goodsSchema),
});

const facet = z.object({ value: z.string(), label: z.string(), count: z.number() });

/** Each group is counted with the other groups' filters applied, and its own left out. */
const facetsSchema = z.object({
  /** The selected category's path, and what to offer next: its children, or else its siblings. */
  category_path: z.array(named),
  categories: z.array(facet),
  manufacturers: z.array(facet),
  dosage_forms: z.array(facet),
  /** Counted only inside their own zone. */
  origins: z.array(facet),
  grades: z.array(facet),
  device_classes: z.array(facet),
  promotions: z.array(facet),
  in_stock: z.number(),
  brand: named.nullable(),
  /** The one that `activity_id` names, while it is running. */
  activity: activityTermsSchema.nullable(),
});

export const GOODS_SORTS = ['relevance', 'sales', 'price_asc', 'price_desc', 'newest'] as const;
export const PROMOTION_KINDS = [...ACTIVITY_KINDS, 'special', 'ladder', 'free_shipping'] as const;

const keywords = {
  keywords: withDefault(text('搜索词', LIMITS.keywordLength), ''),
  /** 1 searches drugs by any field, 2 searches makers alone. */
  type: withDefault(wholeNumber('搜索类型', 1, 2), 1),
};

const zoneSwitch = optional(wholeNumber('专区参数', 0, 2));

const goodsFilter = z.object({
  ...keywords,
  /** A category id. */
  select: optional(idOrZero('分类')),
  brand_id: optional(id('品牌')),
  sccj: optional(text('生产厂家', 500)),
  dosage_form: optional(text('剂型', 200)),
  origin: optional(text('产地', 300)),
  grade: optional(text('等级', 100)),
  device_class: optional(wholeNumber('器械类别', 1, 3)),
  in_stock: optional(flag('仅看有货')),
  promotion: optional(oneOf('促销', PROMOTION_KINDS)),
  activity_id: optional(id('活动')),
  /** A coupon template's id: keeps to the goods that it applies to. */
  coupon: optional(id('券')),
  /** 2 keeps to devices, self-operated goods, the free-shipping selection and Chinese medicine. */
  qx: zoneSwitch,
  zy: zoneSwitch,
  yx: zoneSwitch,
  zyyp: zoneSwitch,
});

const goodsPage = pageOf(goodsSchema);
const favouriteChange = {
  access: 'buyer',
  input: z.object({ goods_ids: ids('商品') }),
  output: z.null(),
} as const;

export const goodsCalls = {
  'GET /api/goods/list': {
    access: 'public',
    input: goodsFilter.extend({
      ...paging,
      sort: withDefault(oneOf('排序', GOODS_SORTS), 'relevance'),
    }),
    /** `near_matches` is filled when keywords find nothing. */
    output: goodsPage.extend({ near_matches: z.array(goodsSchema) }),
  },
  'GET /api/goods/facets': { access: 'public', input: goodsFilter, output: facetsSchema },
  'GET /api/goods/search': {
    access: 'public',
    input: z.object(keywords),
    output: z.array(z.object({ name: z.string(), count: z.number() })),
  },
  'GET /api/goods/detail/:id': {
    access: 'public',
    input: z.object({ id: id('商品编号') }),
    output: goodsDetailSchema,
  },
  /** Other makers and pack sizes of the same generic name. */
  'GET /api/goods/alternatives/:id': {
    access: 'public',
    input: z.object({ id: id('商品编号') }),
    output: z.array(goodsSchema),
  },
  /** For each scope, why the viewer may buy nothing in it. */
  'GET /api/goods/scopes': {
    access: 'public',
    input: noInput,
    output: z.array(z.object({ scope: z.enum(SCOPES), blocked: goodsSchema.shape.blocked })),
  },
  'GET /api/goods/hot': { access: 'public', input: noInput, output: z.array(goodsSchema) },
  /** Goods in stock that are in a running activity, or have a daily special, a ladder price or free shipping. */
  'GET /api/goods/activities': { access: 'public', input: z.object(paging), output: goodsPage },
  /** The home page's category floors. */
  'GET /api/goods/floors': {
    access: 'public',
    input: noInput,
    output: z.array(
      named.extend({ image: z.string(), children: z.array(named), goods: z.array(goodsSchema) }),
    ),
  },
  /** Recommendations, led by the categories that the buyer orders from. */
  'GET /api/index_wntj/:page': {
    access: 'public',
    input: z.object({ page: paging.page }),
    output: goodsPage,
  },
  'GET /api/favorite': { access: 'buyer', input: z.object(paging), output: goodsPage },
  'POST /api/favorite': favouriteChange,
  'POST /api/favorite/cancel': favouriteChange,
} satisfies Calls;

export type ActivityTerms = z.infer<typeof activityTermsSchema>;
export type Goods = z.infer<typeof goodsSchema>;
export type GoodsDetail = z.infer<typeof goodsDetailSchema>;
export type GoodsFilter = z.infer<typeof goodsFilter>;
export type GoodsFacets = z.infer<typeof facetsSchema>;
export type GoodsSort = (typeof GOODS_SORTS)[number];
export type PromotionKind = (typeof PROMOTION_KINDS)[number];

import type { ActivityTerms, Banner, Goods } from '@yaohang/shared/contract';
import type { GoodsDetail, GoodsFacets } from '@yaohang/shared/contract';
import { sampleGoods } from '@yaohang/shared/testing';

export const sampleFacets = (changes: Partial<GoodsFacets> = {}): GoodsFacets => ({
  category_path: [],
  categories: [{ value: '3', label: '抗感染', count: 12 }],
  manufacturers: [{ value: '青禾制药', label: '青禾制药', count: 5 }],
  dosage_forms: [{ value: '胶囊剂', label: '胶囊剂', count: 7 }],
  origins: [],
  grades: [],
  device_classes: [],
  promotions: [{ value: 'ladder', label: '阶梯价', count: 2 }],
  in_stock: 11,
  brand: null,
  activity: null,
  ...changes,
});

export const sampleDetail = (changes: Partial<GoodsDetail> = {}): GoodsDetail => ({
  ...sampleGoods(),
  activity: null,
  holder: '青禾药业集团有限公司',
  barcode: '6900000000017',
  scope: '化学药',
  brand: null,
  categories: [],
  leaflet: [],
  deals: [],
  ...changes,
});

export const sampleAddOn = (price: string | null = '3.50'): ActivityTerms => ({
  id: 7,
  name: '半价换购',
  kind: 'add_on',
  rule: '满 ¥200 可换购',
  ends_at: '2027-03-31T16:00:00.000Z',
  rewards: [
    {
      amount: '200.00',
      goods_id: 9,
      name: '抗菌洗手液',
      ypgg: '500ml',
      bzdw: '瓶',
      number: 5,
      price,
      is_in_stock: true,
    },
  ],
});

export const sampleBanner = (id: number, title: string): Banner => ({
  id,
  title,
  image: `/images/banners/${id}.svg`,
  url: `/list?select=${id}`,
});

export const AS_VISITOR: Partial<Goods> = {
  base_price: null,
  is_buy: false,
  blocked: { cause: 'sign_in', message: '请先登录' },
};

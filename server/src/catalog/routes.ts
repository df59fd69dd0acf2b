import { SCOPES } from '@yaohang/shared/contract';
import { notFound, type Handlers } from '../infra';
import { alternativesTo } from './alternatives';
import { goodsDetail } from './detail';
import { favouriteHandlers } from './favourites';
import { loadFloors } from './floors';
import { findBrand } from './menus';
import { showGoods, showPageOf } from './present';
import { scopeBar, SIGN_IN, type Block } from './sale-gate';
import { bestSellersFirst, goodsOnSale, isPromoted } from './shelves';
import { viewpointOf } from './viewpoint';

const BEST_SELLERS = 10;
const MOST_PROMOTED = 200;

export const catalogHandlers = {
  ...favouriteHandlers,

  async 'GET /api/goods/detail/:id'(context, { id }) {
    return goodsDetail(await viewpointOf(context), id);
  },

  async 'GET /api/goods/alternatives/:id'(context, { id }) {
    return alternativesTo(await viewpointOf(context), id);
  },

  'GET /api/goods/scopes'({ buyer }) {
    const blockIn = (scope: string): Block | null => (buyer ? scopeBar(buyer, scope) : SIGN_IN);
    return Promise.resolve(SCOPES.map((scope) => ({ scope, blocked: blockIn(scope) })));
  },

  async 'GET /api/goods/hot'(context) {
    const viewpoint = await viewpointOf(context);
    const found = await bestSellersFirst(goodsOnSale(viewpoint)).limit(BEST_SELLERS).execute();
    return showGoods(viewpoint, found);
  },

  async 'GET /api/goods/activities'(context, paging) {
    const viewpoint = await viewpointOf(context);
    const promoted = goodsOnSale(viewpoint).where(isPromoted(viewpoint.now));
    const best = await bestSellersFirst(promoted).limit(MOST_PROMOTED).execute();
    return showPageOf(viewpoint, best, paging);
  },

  async 'GET /api/goods/floors'(context) {
    return loadFloors(await viewpointOf(context));
  },

  async 'GET /api/focus/brand/:id'({ db }, { id }) {
    const brand = await findBrand(db, id);
    if (!brand) throw notFound('品牌不存在');
    return brand;
  },
} satisfies Handlers;

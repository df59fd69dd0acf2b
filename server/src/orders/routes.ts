import { STOREFRONT } from '@yaohang/shared/contract';
import { showGoods, viewpointOf } from '../catalog';
import { WithMessage, type Handlers } from '../infra';
import { showOrderDetail } from './detail';
import { ownOrder } from './find';
import { listOrders } from './list';
import { placeOrder } from './place';
import { presentState } from './present';
import { recommendedGoods } from './recommendations';

export const orderHandlers = {
  async 'POST /api/order'(context, request) {
    return new WithMessage('订单已提交', presentState(await placeOrder(context, request)));
  },

  'GET /api/order': listOrders,

  async 'GET /api/order/:id'(context, { id }) {
    return showOrderDetail(context.db, await ownOrder(context, id));
  },

  async 'GET /api/index_wntj/:page'(context, { page }) {
    const viewpoint = await viewpointOf(context);
    const all = await recommendedGoods(viewpoint);
    const size = STOREFRONT.recommendationsPerPage;
    const list = await showGoods(viewpoint, all.slice((page - 1) * size, page * size));
    return { total: all.length, list };
  },
} satisfies Handlers;

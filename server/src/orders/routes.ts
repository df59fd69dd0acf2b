import { STOREFRONT } from '@yaohang/shared/contract';
import { showPageOf, viewpointOf } from '../catalog';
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
    const paging = { page, page_size: STOREFRONT.recommendationsPerPage };
    return showPageOf(viewpoint, await recommendedGoods(viewpoint), paging);
  },
} satisfies Handlers;

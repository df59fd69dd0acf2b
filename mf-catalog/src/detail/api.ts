import { CODES } from '@yaohang/shared/contract';
import { GOODS_TAGS, query } from '../endpoints';

export const { useQuery: useGoodsDetail } = query('detail', 'GET /api/goods/detail/:id', {
  provides: GOODS_TAGS,
  handles: [CODES.notFound],
});

export const { useQuery: useGroupDetail } = query(
  'groupDetail',
  'GET /api/activity/group_buy/:goods_id',
  {
    provides: GOODS_TAGS,
    handles: [CODES.notFound],
  },
);

export const { useQuery: useAlternatives } = query(
  'alternatives',
  'GET /api/goods/alternatives/:id',
  { provides: GOODS_TAGS },
);

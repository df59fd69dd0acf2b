import { endpointsOf } from '@yaohang/shared/platform';

const { query, mutation } = endpointsOf('mf-cart');

export const { useMutation: usePreviewFile } = mutation('previewFile', 'POST /api/cart/import', {
  handles: 'all',
});
export const { useMutation: usePreviewText } = mutation(
  'previewText',
  'POST /api/cart/import/text',
  { handles: 'all' },
);
export const { useMutation: useCommitList } = mutation(
  'commitList',
  'POST /api/cart/import/commit',
  { invalidates: ['Cart'] },
);
export const { useMutation: useForgetRow } = mutation('forgetRow', 'POST /api/cart/import/forget');
export const { useMutation: useRequestRows } = mutation(
  'requestRows',
  'POST /api/cart/import/requests',
);
export const { useQuery: useFoundGoods } = query('foundGoods', 'GET /api/goods/list', {
  provides: ['Goods'],
  handles: 'all',
});
export const { useQuery: useCandidates } = query('candidates', 'GET /api/cart/import/candidates', {
  provides: ['Goods', 'Cart'],
  handles: 'all',
});

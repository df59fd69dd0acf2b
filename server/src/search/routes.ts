import { showGoods, viewpointOf } from '../catalog';
import type { Handlers } from '../infra';
import { loadFacets } from './facets';
import { readSelection } from './filters';
import { readSearch } from './keywords';
import { nearMatches } from './near-matches';
import { showSorted } from './sorting';
import { suggest } from './suggestions';

export const searchHandlers = {
  async 'GET /api/goods/list'(context, input) {
    const viewpoint = await viewpointOf(context);
    const { search, goods } = await readSelection(viewpoint, input);
    const page = await showSorted(viewpoint, goods(), input, search);

    const near = page.total === 0 ? await nearMatches(context.db, search) : [];
    return { ...page, near_matches: await showGoods(viewpoint, near) };
  },

  async 'GET /api/goods/facets'(context, filter) {
    return loadFacets(await viewpointOf(context), filter);
  },

  async 'GET /api/goods/search'({ db }, input) {
    return suggest(db, await readSearch(db, input));
  },
} satisfies Handlers;

import { showGoods, viewpointOf } from '../catalog';
import type { Handlers } from '../infra';
import { loadFacets } from './facets';
import { readSelection } from './filters';
import { readSearch } from './keywords';
import { firstHitsInMemory } from './memory/first-hits';
import { nearMatches } from './near-matches';
import { fetchSorted } from './sorting';
import { suggest } from './suggestions';

export const searchHandlers = {
  async 'GET /api/goods/list'(context, input) {
    const viewpoint = await viewpointOf(context);
    const { search, isFiltered, goods } = await readSelection(viewpoint, input);
    const isPlain = !isFiltered && input.sort === 'relevance';
    const { total, list } =
      (isPlain ? await firstHitsInMemory(viewpoint, search, input) : undefined) ??
      (await fetchSorted(viewpoint, goods(), input, search));

    const near = total === 0 ? await nearMatches(context.db, search) : [];
    return {
      total,
      list: await showGoods(viewpoint, list),
      near_matches: await showGoods(viewpoint, near),
    };
  },

  async 'GET /api/goods/facets'(context, filter) {
    return loadFacets(await viewpointOf(context), filter);
  },

  async 'GET /api/goods/search'({ db }, input) {
    return suggest(db, await readSearch(db, input));
  },
} satisfies Handlers;

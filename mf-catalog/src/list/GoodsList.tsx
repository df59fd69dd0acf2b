import { usePageTitle } from '@yaohang/shared/platform';
import { Page, QueryView, resultsMark } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ActivityNotice } from './ActivityNotice';
import { useFacets, useGoodsList } from './api';
import { FilterPanel } from './FilterPanel';
import { useListing } from './listing';
import { listTitle } from './naming';
import { Results } from './Results';
import { Toolbar } from './Toolbar';
import type { View } from './views';

interface GoodsListProps {
  view: View;
  /** The views that the buyer can switch between, this one among them. */
  views: Record<string, View>;
}

/** Every list and search page: filters, order and results, all read from the URL. */
export function GoodsList({ view, views }: GoodsListProps): ReactNode {
  const listing = useListing(view);
  const goods = useGoodsList({ ...listing.filter, ...listing.arrangement });
  const facets = useFacets(listing.filter);
  const title = listTitle(listing.filter, facets.data);
  usePageTitle(title);
  // Left on show, an empty answer would say that the next search has found nothing either.
  const keepPrevious = Boolean(goods.data?.list.length) && !goods.isError;
  const shown = keepPrevious ? goods.data : goods.currentData;

  return (
    <Page>
      <FilterPanel listing={listing} title={title} total={shown?.total} facets={facets}>
        <Toolbar listing={listing} views={Object.values(views)} inStock={facets.data?.in_stock} />
      </FilterPanel>
      {listing.filter.activity_id && facets.currentData && (
        <ActivityNotice activity={facets.currentData.activity} />
      )}
      <Fading
        data-results={resultsMark(listing.filter)}
        aria-busy={goods.isFetching && !goods.currentData}
      >
        <QueryView query={goods} keepPrevious={keepPrevious} skeletonHeight={720}>
          {(found) => <Results listing={listing} found={found} />}
        </QueryView>
      </Fading>
    </Page>
  );
}

/** The last results stay in place while the next load. The delay spares a quick answer a blink. */
const Fading = styled.div`
  &[aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.2s;
  }
`;

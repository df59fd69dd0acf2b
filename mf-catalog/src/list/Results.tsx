import type { Goods, OutputOf } from '@yaohang/shared/contract';
import { GoodsGrid, GoodsTable, PanelTitle, space } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Listing } from './listing';
import { NoResults } from './NoResults';
import { Paging } from './Paging';

/** Small enough for a whole row of cards to fit the first screen at 1366 × 768. */
const CARD_IMAGE_PX = 120;
/** Two rows at a desk, and five on a phone. */
const FIRST_SCREEN_CARDS = 10;

interface ResultsProps {
  listing: Listing;
  found: OutputOf<'GET /api/goods/list'>;
}

export function Results({ listing, found }: ResultsProps): ReactNode {
  if (found.list.length > 0) {
    return (
      <>
        <LaidOut listing={listing} goods={found.list} />
        <Paging listing={listing} total={found.total} />
      </>
    );
  }

  return (
    <>
      <NoResults listing={listing} total={found.total} />
      {found.near_matches.length > 0 && (
        <NearMatches aria-label="相近的商品">
          <PanelTitle>您要找的是不是</PanelTitle>
          <LaidOut listing={listing} goods={found.near_matches} />
        </NearMatches>
      )}
    </>
  );
}

function LaidOut({ listing, goods }: { listing: Listing; goods: Goods[] }): ReactNode {
  const { layout } = listing.view;
  const { keywords } = listing.filter;

  if (layout === 'grid') {
    return (
      <GoodsGrid
        goods={goods}
        keywords={keywords}
        imageSize={CARD_IMAGE_PX}
        firstScreen={FIRST_SCREEN_CARDS}
      />
    );
  }
  return (
    <GoodsTable label="商品" goods={goods} keywords={keywords} withImages={layout === 'table'} />
  );
}

const NearMatches = styled.section`
  margin-top: ${space.xl};
`;

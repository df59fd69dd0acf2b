import { bootData } from '@yaohang/shared/platform';
import { AfterFirstPaint, media, Page, Skeleton, space, VisuallyHidden } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Brands } from '../home/Brands';
import { DailySpecials, FlashSale } from '../home/deals';
import { Floors } from '../home/Floors';
import { Hero } from '../home/Hero';
import { NewcomerBanners } from '../home/NewcomerBanners';
import { Recommendations } from '../home/Recommendations';
import { BestSellers, PromotedGoods } from '../home/shelves';
import { ZoneLinks } from '../home/ZoneLinks';

/** Enough to keep the footer out of the tallest window. */
const LOWER_BLOCKS_PX = 1600;

export default function Home(): ReactNode {
  return (
    <Blocks>
      <VisuallyHidden as="h1">{bootData().siteName}医药批发采购平台</VisuallyHidden>
      <Hero />
      <ZoneLinks />
      <NewcomerBanners />
      <AfterFirstPaint placeholder={<Skeleton height={LOWER_BLOCKS_PX} />}>
        <FlashSale />
        <DailySpecials />
        <BestSellers />
        <PromotedGoods />
        <Floors />
        <Brands />
        <Recommendations />
      </AfterFirstPaint>
    </Blocks>
  );
}

/** The hero starts right under the navigation bar, level with the shell's open category menu. */
const Blocks = styled(Page)`
  gap: ${space.xl};
  padding-top: 0;

  ${media.phone} {
    gap: ${space.lg};
    padding-top: ${space.md};
  }
`;

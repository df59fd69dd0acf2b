import type { HeaderVariant, MenuZone } from '@yaohang/shared/contract';
import { AfterFirstPaint, color, layer, radius, space, visuallyHidden } from '@yaohang/shared/ui';
import { useRef, type MouseEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { BottomBanner } from './banners/BottomBanner';
import { DrawInvitation } from './banners/DrawInvitation';
import { FloatingAd } from './banners/FloatingAd';
import { Footer } from './footer/Footer';
import { Header } from './Header';
import { FIXED_BAR_PX, MASTHEAD_PX, roomForSideBar, TOP_BAR_PX } from './layout';
import { SideBar } from './side-bar/SideBar';
import { partsOf } from './variants';

interface ChromeProps {
  header: HeaderVariant;
  menu?: MenuZone;
  children: ReactNode;
}

/** Everything around the page. `<main>` keeps its place in the tree, so no variant remounts it. */
export function Chrome({ header, menu, children }: ChromeProps): ReactNode {
  const parts = partsOf(header);
  const main = useRef<HTMLElement>(null);

  function skipToMain(event: MouseEvent): void {
    // Following the link would count as a navigation.
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <Frame $hasSideBar={parts.has('sideBar')}>
      {parts.has('frame') && (
        <>
          <SkipLink href="#main" onClick={skipToMain}>
            跳到主要内容
          </SkipLink>
          <Header parts={parts} menu={menu} />
        </>
      )}
      <Main id="main" ref={main} tabIndex={-1}>
        {children}
      </Main>
      <AfterFirstPaint>
        {parts.has('draw') && <DrawInvitation />}
        {parts.has('bottomBanner') && <BottomBanner />}
        {parts.has('banners') && <FloatingAd />}
      </AfterFirstPaint>
      {parts.has('sideBar') && <SideBar canOpenCart={parts.has('cartPanel')} />}
      <AfterFirstPaint>{parts.has('frame') && <Footer />}</AfterFirstPaint>
    </Frame>
  );
}

const Frame = styled.div<{ $hasSideBar: boolean }>`
  ${({ $hasSideBar }) => $hasSideBar && roomForSideBar}
`;

const SkipLink = styled.a`
  position: fixed;
  top: ${space.sm};
  left: ${space.sm};
  z-index: ${layer.dialog};

  &:focus {
    padding: ${space.sm} ${space.lg};
    border-radius: ${radius.sm};
    background: ${color.surface};
  }
  &:not(:focus) {
    ${visuallyHidden}
  }
`;

const Main = styled.main`
  display: flow-root;
  /* Keeps the footer below the fold while a page loads. */
  min-height: calc(100vh - ${TOP_BAR_PX + MASTHEAD_PX}px);
  outline: none;

  /* What is scrolled into view stops short of the fixed search bar. */
  :where(&) :where(a, button, input, select, textarea, [id]) {
    scroll-margin-top: calc(${FIXED_BAR_PX}px + ${space.md});
  }
`;

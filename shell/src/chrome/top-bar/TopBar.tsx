import { paths } from '@yaohang/shared/contract';
import { useHasPage } from '@yaohang/shared/platform';
import { color, Column, fontSize, layer, media, space } from '@yaohang/shared/ui';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { TOP_BAR_PX } from '../layout';
import { AccountLinks } from './AccountLinks';
import { AddToDesktop } from './AddToDesktop';
import { Identity } from './Identity';
import { MiniProgram } from './MiniProgram';

export function TopBar({ hasAccountLinks }: { hasAccountLinks: boolean }): ReactNode {
  const hasPage = useHasPage();

  return (
    <Bar aria-label="快捷入口">
      <Row>
        {hasAccountLinks ? (
          <Identity />
        ) : (
          <Link to={paths.home}>
            <ChevronLeft size={14} aria-hidden />
            返回首页
          </Link>
        )}
        <Shortcuts>
          <DeskOnly>{hasAccountLinks && <Link to={paths.home}>商城首页</Link>}</DeskOnly>
          {hasAccountLinks && hasPage(paths.cartImport) && (
            <Link to={paths.cartImport}>缺货单导入</Link>
          )}
          <DeskOnly>
            <AddToDesktop />
          </DeskOnly>
          {hasAccountLinks && <AccountLinks />}
          <DeskOnly>
            <MiniProgram />
          </DeskOnly>
        </Shortcuts>
      </Row>
    </Bar>
  );
}

const Bar = styled.nav`
  position: relative;
  z-index: ${layer.header + 1};
  background: ${color.page};
  color: ${color.textSoft};
  font-size: ${fontSize.xs};
  line-height: ${TOP_BAR_PX}px;
  white-space: nowrap;
`;

const Row = styled(Column)`
  display: flex;
  gap: ${space.md};
  height: ${TOP_BAR_PX}px;
`;

const Shortcuts = styled.div`
  display: flex;
  gap: ${space.xl};
  margin-left: auto;

  /* What a phone has no room for is reached by sliding, as in the navigation bar. */
  ${media.phone} {
    gap: ${space.sm};
    max-width: 52%;
    overflow-x: auto;
    scrollbar-width: none;

    :focus-visible {
      outline-offset: -2px;
    }
  }
`;

const DeskOnly = styled.div`
  display: contents;

  ${media.phone} {
    display: none;
  }
`;

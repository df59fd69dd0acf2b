import { findRoute, paths } from '@yaohang/shared/contract';
import { useReturnToTab } from '@yaohang/shared/platform';
import { useMemo, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Chrome } from '../chrome';
import { useLoginFlag } from '../effects/use-login-flag';
import { useScrollRestoring } from '../effects/use-scroll-restoring';
import { useStatistics } from '../effects/use-statistics';
import { useReleases } from '../remotes';
import { PageHost } from './PageHost';
import { RoutePage } from './RoutePage';
import { SHELL } from './shell-routes';

/** Picks the page from the remotes' declared routes, without loading any remote's code. */
export function CurrentRoute(): ReactNode {
  const { releases } = useReleases();
  const { pathname } = useLocation();
  const owners = useMemo(() => [SHELL, ...releases], [releases]);

  const match = findRoute(owners, pathname);
  const { title, header = 'shop', menu, restoreScroll = true } = match?.route ?? {};

  useScrollRestoring(restoreScroll);
  useLoginFlag();
  useReturnToTab();
  useStatistics();

  return (
    <PageHost owners={owners} routeTitle={title}>
      <Chrome header={header} menu={menu}>
        {match ? <RoutePage match={match} /> : <Navigate to={paths.notFound} replace />}
      </Chrome>
    </PageHost>
  );
}

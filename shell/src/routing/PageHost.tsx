import { documentTitle } from '@yaohang/shared/contract';
import { bootData, HostContext, type Host } from '@yaohang/shared/platform';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { pageFinder } from './page-finder';
import type { RouteOwner } from './shell-routes';

interface PageHostProps {
  owners: RouteOwner[];
  routeTitle: string | undefined;
  children: ReactNode;
}

/** Keeps the title apart from its children, so that a page which sets one renders nothing again. */
export function PageHost({ owners, routeTitle, children }: PageHostProps): ReactNode {
  const [ownTitle, setTitle] = useState<string>();
  const host = useMemo((): Host => ({ hasPage: pageFinder(owners), setTitle }), [owners]);

  useEffect(() => {
    document.title = documentTitle(ownTitle ?? routeTitle, bootData().siteName);
  }, [ownTitle, routeTitle]);

  return <HostContext value={host}>{children}</HostContext>;
}

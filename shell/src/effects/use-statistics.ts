import { isUnder, paths, STOREFRONT } from '@yaohang/shared/contract';
import { bootData } from '@yaohang/shared/platform';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

declare global {
  interface Window {
    /** The command queue of Baidu Tongji, which a script of the shop's own can read as well. */
    _hmt?: { push(command: unknown[]): unknown };
  }
}

function track(...command: unknown[]): void {
  window._hmt ??= [];
  window._hmt.push(command);
}

/** Loads the statistics script, if one is set, and reports each page once it has settled. */
export function useStatistics(): void {
  const { pathname, search } = useLocation();
  // The back office shows buyers' licences and accounts, which are not for a third party's script.
  const statisticsScriptUrl = isUnder(paths.admin, pathname) ? '' : bootData().statisticsScriptUrl;

  useEffect(() => {
    if (!statisticsScriptUrl) return;
    track('_setAutoPageview', false);
    const script = document.createElement('script');
    script.src = statisticsScriptUrl;
    document.head.append(script);
    return () => script.remove();
  }, [statisticsScriptUrl]);

  useEffect(() => {
    if (!statisticsScriptUrl) return;
    const timer = setTimeout(
      () => track('_trackPageview', pathname + search),
      STOREFRONT.pageViewDelayMs,
    );
    return () => clearTimeout(timer);
  }, [statisticsScriptUrl, pathname, search]);
}

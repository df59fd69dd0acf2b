import { isUnder, paths } from '@yaohang/shared/contract';
import { bootData } from './boot';

/** The main site's sign-in page, or the back office's own, set to return to the page open now. */
export function signInUrl(): string {
  const { pathname, search, hash } = window.location;
  const [site, signIn] = isUnder(paths.admin, pathname)
    ? ['', paths.adminLogin]
    : [bootData().mainSiteUrl, paths.login];
  return site + (pathname === signIn() ? pathname + search : signIn(pathname + search + hash));
}

import type { Answer } from './answer';

/** The version of the HTTP API that this shop serves. docs/teams.md says when it rises. */
export const API_VERSION = '1.1.0';

/**
 * - `shop`: top bar, search, navigation and the category menu on hover
 * - `home`: the same, with the category menu held open over the page's top left corner
 * - `no-menu`: the same, without the category menu
 * - `cart`: search but no navigation, and the side cart panel cannot be opened
 * - `checkout`: no search and no navigation
 * - `login`: the plain header of sign-in and help, with no side bar
 * - `none`: the page alone
 */
export type HeaderVariant = 'shop' | 'home' | 'no-menu' | 'cart' | 'checkout' | 'login' | 'none';

export type MenuZone = 'general' | 'free-shipping' | 'self-operated' | 'herbal' | 'device';

/** One entry of `routes` in a remote's `remote.json`. It has a `page` or a `redirect`. */
export interface RouteDeclaration {
  /** React Router patterns: the route and its aliases. */
  paths: string[];
  /** A module in the remote's `src/pages`, whose default export is the page. */
  page?: string;
  /** A path, which may use the pattern's parameters. */
  redirect?: string;
  title?: string;
  /** Default: `shop`. */
  header?: HeaderVariant;
  /** Default: by the list's filters in the URL, else `general`. */
  menu?: MenuZone;
  /** Sends a visitor to sign in first. */
  signIn?: boolean;
  /** False leaves the scroll position to the page. */
  restoreScroll?: boolean;
  /**
   * GET addresses whose answers come with the HTML. They may use the pattern's parameters, and a
   * final `?*` stands for the page's own query.
   */
  prefetch?: string[];
}

/** The `remote.json` that a remote's build writes into its `dist/`. */
export interface RemoteDescription {
  name: string;
  routes: RouteDeclaration[];
  /** Modules in the remote's `src/fragments`, which others mount by name. */
  fragments: string[];
  /** The scripts that each page and fragment needs, for preloading. */
  files: Record<string, string[]>;
  /** Every file of the build by path, `remote.json` included. */
  contents: string[];
  /** Semver ranges that the shop must serve: by singleton's name, and `api`. */
  requires: Record<string, string>;
  /** In the shell's description alone: the version of each singleton. */
  provides?: Record<string, string>;
}

/** A remote as it is live now. */
export interface Release extends Pick<RemoteDescription, 'name' | 'routes' | 'fragments'> {
  version: string;
  /** Where its files are: `/remotes/{name}/{version}/`, or a whole URL if hosted elsewhere. */
  baseUrl: string;
}

/** What the server writes into the HTML, as JSON in the element `BOOT_ELEMENT_ID`. */
export interface BootData {
  siteName: string;
  isDemo: boolean;
  /** Origins without a final slash; empty for this site. */
  mainSiteUrl: string;
  apiUrl: string;
  /** Empty when statistics are off. */
  statisticsScriptUrl: string;
  releases: Release[];
  /** Origins from which a developer's remote may be loaded. One that ends in `:*` has any port. */
  overrideOrigins: string[];
  /** The company that the page was loaded for. A visitor has none. */
  companyId?: number;
  /** Answers by GET address, for the base query to use once. */
  prefetched: Record<string, Answer>;
}

export const BOOT_ELEMENT_ID = 'boot-data';
export const RELEASE_LIST_PATH = '/remotes/releases.json';

/** The query parameter whose value, an origin, turns a developer's override on for a tab. */
export const OVERRIDE_PARAMETER = 'remote-override';
/** Where that origin streams an `OverrideBuild` on connecting, and after each save. */
export const OVERRIDE_BUILDS_PATH = '/builds';

export interface OverrideBuild extends Pick<RemoteDescription, 'name' | 'routes' | 'fragments'> {
  /** True while the latest save does not compile, and the last good build is served. */
  isBroken: boolean;
}

/** Whether `origin` is an origin and nothing more, and `overrideOrigins` has it. */
export function allowsOverride(overrideOrigins: string[], origin: string): boolean {
  const [, withoutPort] = /^(https?:\/\/(?:[\w.-]+|\[[\da-f:]+\]))(?::\d+)?$/.exec(origin) ?? [];
  if (!withoutPort) return false;
  return overrideOrigins.includes(origin) || overrideOrigins.includes(`${withoutPort}:*`);
}

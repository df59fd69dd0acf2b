/** The storefront's specified timings, sizes and ids. */
export const STOREFRONT = {
  requestTimeoutMs: 30_000,
  addToCartDelayMs: 200,
  searchDebounceMs: 500,
  suggestionMaxAgeMs: 5000,
  scrollRestoreDelayMs: 100,
  pageViewDelayMs: 300,
  clockTickMs: 1000,
  drawResultDelayMs: 2000,
  drawFadeMs: 1000,

  stickySearchFromPx: 205,
  sideBarCollapsedPx: 40,
  sideBarOpenPx: 310,

  cartBadgeMax: 99,
  generalMenuEntries: 7,
  navigationEntries: 9,
  footerHelpGroups: 4,
  recommendationsPerPage: 10,

  defaultCartFilter: 99_999,
  helpCategoryId: 3,
  bottomBannerId: 152,
  licencesArticleId: 66,
} as const;

/** The password of every account in a demo shop. A real shop has none of those accounts. */
export const DEMO_PASSWORD = 'demo-pass-2026';

/** The system's own fonts. The server's HTML names them too, before any script has run. */
export const FONT_FAMILY =
  '-apple-system, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", system-ui, sans-serif';

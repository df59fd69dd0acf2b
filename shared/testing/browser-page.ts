import { BOOT_ELEMENT_ID, type BootData } from '@yaohang/shared/contract';
import { browser } from '@yaohang/shared/platform';

/** Prefetched answers expire by the page's age, and an environment outlives many pages. */
function restartPageClock(): void {
  if ('clock' in setTimeout) return;
  const openedAt = Date.now();
  jest.spyOn(performance, 'now').mockImplementation(() => Date.now() - openedAt);
}

/** Opens `url` with the boot data that the server would write, and watches whole-page loads. */
export function openBrowserPage(url: string, boot: Partial<BootData> = {}): void {
  const element = document.createElement('script');
  element.id = BOOT_ELEMENT_ID;
  element.type = 'application/json';
  element.textContent = JSON.stringify({
    siteName: '药行',
    isDemo: false,
    mainSiteUrl: '',
    apiUrl: '',
    statisticsScriptUrl: '',
    overrideOrigins: [],
    releases: [],
    prefetched: {},
    ...boot,
  });
  document.getElementById(BOOT_ELEMENT_ID)?.remove();
  document.head.append(element);
  window.history.pushState(null, '', url);
  if (boot.prefetched) restartPageClock();

  for (const action of ['goTo', 'replace', 'reload'] as const) {
    jest.spyOn(browser, action).mockImplementation(() => undefined);
  }
}

export const currentUrl = (): string => window.location.pathname + window.location.search;

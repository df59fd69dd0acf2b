import type { Answer, Banner } from '@yaohang/shared/contract';

/** The banner positions that open a page, largest first: the home carousel and the top strip. */
const OPENING_BANNERS = ['/api/focus', '/api/focus/top'];

/** The pictures of a page's first screen, which its scripts would ask for a round trip too late. */
export function firstImagesOf(prefetched: Record<string, Answer>): string[] {
  return OPENING_BANNERS.flatMap((address) => {
    const [banner] = (prefetched[address]?.data ?? []) as Banner[];
    return banner ? [banner.image] : [];
  });
}

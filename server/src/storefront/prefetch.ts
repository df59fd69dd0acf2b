import { CALLS, fillPattern, matchPattern, STOREFRONT } from '@yaohang/shared/contract';
import type { Answer, CallName, HeaderVariant, RouteMatch } from '@yaohang/shared/contract';
import { parseForm, pathOf, Refusal, searchOf } from '../infra';

export type Ask = (name: CallName, readInput: () => unknown) => Promise<Answer>;

/** What the header and footer show. */
const CHROME_CALLS = [
  '/api/user/base',
  '/api/cart/total',
  '/api/focus/common',
  `/api/article/category?category_id=${STOREFRONT.helpCategoryId}`,
];

/** Those that the shell's `chrome/variants.ts` gives banners. */
const HEADERS_WITH_BANNER: HeaderVariant[] = ['home', 'shop', 'no-menu'];

function chromeCallsOf(header: HeaderVariant = 'shop'): string[] {
  if (header === 'none') return [];
  return HEADERS_WITH_BANNER.includes(header) ? [...CHROME_CALLS, '/api/focus/top'] : CHROME_CALLS;
}

const READS = Object.keys(CALLS).filter((name) => name.startsWith('GET ')) as CallName[];

/** The addresses whose answers come with the page at `url`. */
export function addressesFor(match: RouteMatch<unknown> | undefined, url: string): string[] {
  if (!match) return chromeCallsOf();
  const own = (match.route.prefetch ?? []).map((address) =>
    fillPattern(address, match.params).replace(/\?\*$/, () => searchOf(url)),
  );
  return [...new Set([...chromeCallsOf(match.route.header), ...own])];
}

async function answerAddress(address: string, ask: Ask): Promise<Answer | undefined> {
  for (const name of READS) {
    const params = matchPattern(name.slice('GET '.length), pathOf(address));
    if (params) return ask(name, () => ({ ...parseForm(searchOf(address).slice(1)), ...params }));
  }
  return undefined;
}

/** A call that fails is left out: the page makes it again, and shows the failure in its own way. */
export async function prefetch(
  addresses: string[],
  ask: Ask,
  onFault: (error: unknown) => void,
): Promise<Record<string, Answer>> {
  const answers: Record<string, Answer> = {};
  await Promise.all(
    addresses.map(async (address) => {
      try {
        const answer = await answerAddress(address, ask);
        if (answer) answers[address] = answer;
      } catch (error) {
        if (!(error instanceof Refusal)) onFault(error);
      }
    }),
  );
  return answers;
}

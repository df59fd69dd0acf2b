import type { Answer } from '@yaohang/shared/contract';
import { bootData } from '../boot';
import type { ApiRequest } from './request';

/** Past this, an unused answer belongs to a page that the user has left. */
const FRESH_FOR_MS = 30_000;

function withSortedQuery(address: string): string {
  const url = new URL(address, window.location.origin);
  url.searchParams.sort();
  return url.pathname + url.search;
}

function addressOf(request: ApiRequest): string | undefined {
  if (performance.now() > FRESH_FOR_MS) return undefined;
  const wanted = withSortedQuery(request.path + request.search);
  // Every query hook comes here as it mounts, so only likely addresses are parsed.
  return Object.keys(bootData().prefetched).find(
    (each) => each.startsWith(request.path) && withSortedQuery(each) === wanted,
  );
}

/** Looks at an answer that came with the HTML, without using it up. */
export function peekPrefetched(request: ApiRequest): Answer | undefined {
  const address = addressOf(request);
  return address === undefined ? undefined : bootData().prefetched[address];
}

/** Hands out, once, an answer that came with the HTML. A write outdates them all. */
export function takePrefetched(request: ApiRequest): Answer | undefined {
  const boot = bootData();
  if (request.method !== 'GET') boot.prefetched = {};

  const address = addressOf(request);
  if (address === undefined) return undefined;

  const { [address]: answer, ...others } = boot.prefetched;
  boot.prefetched = others;
  return answer;
}

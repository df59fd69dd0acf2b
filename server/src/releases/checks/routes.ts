import type { RemoteDescription } from '@yaohang/shared/contract';

export type RouteOwner = Pick<RemoteDescription, 'name' | 'routes'>;

/** The server answers these, and all that is under them, before it looks for a page. */
const SERVER_ROOTS = [
  ...['api', 'remotes', 'images', 'media', 'files'],
  ...['healthz', 'livez', 'metrics', 'favicon.svg', 'manifest.webmanifest'],
];

const segmentsOf = (pattern: string): string[] => pattern.toLowerCase().split('/').filter(Boolean);

const patternsOf = ({ routes }: RouteOwner): string[] => routes.flatMap((route) => route.paths);

/** Undefined stands for the end of a pattern, which only an optional segment can meet. */
function canMeet(one: string | undefined, other: string | undefined): boolean {
  if (one === undefined || other === undefined) return (one ?? other ?? '').endsWith('?');
  return one === other || one.startsWith(':') || other.startsWith(':');
}

/** Whether some address matches both patterns. */
export function patternsOverlap(one: string, other: string): boolean {
  const [ones, others] = [segmentsOf(one), segmentsOf(other)];
  const longer = ones.length > others.length ? ones : others;
  return longer.every((_segment, index) => canMeet(ones[index], others[index]));
}

function faultsOf(pattern: string, others: RouteOwner[]): string[] {
  const [first] = segmentsOf(pattern);
  const root = SERVER_ROOTS.find((each) => canMeet(first, each));
  if (root) return [`路由 ${pattern} 与服务器自己的路径 /${root} 冲突`];

  return others.flatMap((owner) => {
    const theirs = patternsOf(owner).find((each) => patternsOverlap(pattern, each));
    return theirs ? [`路由 ${pattern} 与 ${owner.name} 的路由 ${theirs} 冲突`] : [];
  });
}

/**
 * No address may match the patterns of two owners. A narrower pattern would take a page from the
 * wider one, so it does not matter which of the two came first.
 */
export function routeFaults(remote: RouteOwner, owners: RouteOwner[]): string[] {
  const others = owners.filter((owner) => owner.name !== remote.name);
  return [...new Set(patternsOf(remote).flatMap((pattern) => faultsOf(pattern, others)))];
}

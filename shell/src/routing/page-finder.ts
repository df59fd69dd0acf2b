import { matchPattern, type RouteDeclaration } from '@yaohang/shared/contract';
import type { Host } from '@yaohang/shared/platform';

const firstSegmentOf = (path: string): string => /[^/]+/.exec(path)?.[0].toLowerCase() ?? '';

/**
 * Tells whether one of these owners serves an address. The header and footer ask about each of
 * their links on every render, so only the patterns that begin alike are tried, and each path's
 * answer is kept.
 */
export function pageFinder(owners: readonly { routes: RouteDeclaration[] }[]): Host['hasPage'] {
  const patterns = owners
    .flatMap(({ routes }) => routes.flatMap(({ paths }) => paths))
    .map((pattern) => ({ pattern, start: firstSegmentOf(pattern) }));
  const answers = new Map<string, boolean>();

  function isServed(path: string): boolean {
    const wanted = firstSegmentOf(path);
    return patterns
      .filter(({ start }) => start === wanted || start.startsWith(':'))
      .some(({ pattern }) => matchPattern(pattern, path) !== undefined);
  }

  return (address) => {
    const path = address.replace(/[?#].*/, '');
    const answer = answers.get(path) ?? isServed(path);
    answers.set(path, answer);
    return answer;
  };
}

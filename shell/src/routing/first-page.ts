import { findRoute } from '@yaohang/shared/contract';
import { bootData } from '@yaohang/shared/platform';
import { takeRequestedOrigin } from '../override/requested-origin';
import { loadAhead } from '../remotes';

/** The page's files were preloaded and are smaller than the shell's, so they are seldom later. */
const LONGEST_WAIT_MS = 200;

/**
 * Gives the first page a moment to load, so that header and page are drawn in one go and no
 * skeleton is. A remote that is slow or broken holds up the header no longer than that.
 */
export async function awaitFirstPage(): Promise<void> {
  const match = findRoute(bootData().releases, location.pathname);
  // A developer's build may be about to take the remote's place.
  if (!match?.route.page || takeRequestedOrigin()) return;

  await Promise.race([
    loadAhead(match.owner, match.route.page),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);
}

import type { FastifyBaseLogger } from 'fastify';

/** Within the 30 s that Kubernetes allows, and the 90 s of systemd. */
const DEADLINE_MS = 20_000;

/**
 * Resolves at SIGINT or SIGTERM, and ends the process if it is still there at the deadline. That
 * is as safe as a crash: transactions roll back, and jobs are taken up again. A second signal
 * changes nothing, since npm passes on the one that the terminal has already sent.
 */
export async function untilStopped(log: FastifyBaseLogger): Promise<void> {
  const signal = await new Promise((resolve) => {
    for (const name of ['SIGINT', 'SIGTERM']) process.on(name, resolve);
  });
  log.info({ signal }, 'draining');

  setTimeout(() => {
    log.warn({ ms: DEADLINE_MS }, 'stopped at the deadline, with work unfinished');
    process.exit();
  }, DEADLINE_MS).unref();
}

import type { FastifyBaseLogger } from 'fastify';
import type { Clock } from '../business-time';
import type { OutageListener } from './types';

const QUIET_MS = 30_000;

/** A line as an outage begins, a reminder now and then, and a line as it ends. */
export function outageLog(log: FastifyBaseLogger, clock: Clock): OutageListener {
  let failures = 0;
  let quietUntil = 0;
  let isReported = false;

  return {
    onFailure(error) {
      failures += 1;
      const now = clock().getTime();
      if (now < quietUntil) return;
      log.error({ reason: error.reason, failures }, 'database unavailable');
      quietUntil = now + QUIET_MS;
      failures = 0;
      isReported = true;
    },

    onRecovery() {
      if (!isReported) return;
      log.warn({ failures }, 'database available again');
      failures = 0;
      isReported = false;
    },
  };
}

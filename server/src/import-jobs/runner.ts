import { MINUTE_MS, repeat, type Services } from '../infra';
import { runNextJob } from './run-job';
import { sweepOldJobs } from './sweep';

const POLL_MS = 500;
const SWEEP_MS = 10 * MINUTE_MS;

/**
 * Works on imports one at a time, whichever process took them in. The function returned stops it
 * after the chunk in hand, and leaves the job to the next process.
 */
export function startImportRunner(
  services: Services,
  onFault: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;

  const running = Promise.all([
    repeat(() => runNextJob(services, signal), { restMs: POLL_MS, signal, onFault }),
    repeat(() => sweepOldJobs(services), { restMs: SWEEP_MS, signal, onFault }),
  ]);

  return async () => {
    stop.abort();
    await running;
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage } from './database/unavailable';

const REST_AFTER_OUTAGE_MS = 2000;

export interface Repetition {
  restMs: number;
  signal: AbortSignal;
  /** Not told of an outage, which the database reports once for all its users. */
  onFault: (error: unknown) => void;
}

/** Runs an action now and after each rest, until the signal. No fault ends it. */
export async function repeat(
  action: () => Promise<unknown>,
  { restMs, signal, onFault }: Repetition,
): Promise<void> {
  while (!signal.aborted) {
    let nextRestMs = restMs;
    try {
      await action();
    } catch (error) {
      if (isOutage(error)) nextRestMs = Math.min(restMs, REST_AFTER_OUTAGE_MS);
      else onFault(error);
    }
    await sleep(nextRestMs, undefined, { signal }).catch(() => undefined);
  }
}

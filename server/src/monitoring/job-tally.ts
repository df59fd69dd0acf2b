import type { FastifyBaseLogger } from 'fastify';
import type { Sweep } from '../infra';

type Job = 'sweep' | 'import';

/** How this process's background work has gone. */
export class JobTally {
  sweepRounds = 0;
  readonly failures: Record<Job, number> = { sweep: 0, import: 0 };

  /** Goes last among the sweeps, and so counts the rounds that reach their end. */
  readonly countRound: Sweep = () => {
    this.sweepRounds += 1;
    return Promise.resolve();
  };

  /** A listener that logs and counts a job's faults. */
  onFault(job: Job, log: FastifyBaseLogger): (error: unknown) => void {
    return (error) => {
      this.failures[job] += 1;
      log.error({ err: error }, `${job} failed`);
    };
  }
}

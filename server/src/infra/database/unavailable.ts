import { errorCode, OperatorError } from '../operator-error';

/** PostgreSQL cannot be reached just now. A commit that ends this way may have taken effect. */
export class DatabaseUnavailable extends OperatorError {
  override name = 'DatabaseUnavailable';
  /** As the driver or the server put it. */
  readonly reason: string;

  constructor(cause: unknown) {
    const reason = (cause instanceof Error && cause.message) || (errorCode(cause) ?? '');
    super(`PostgreSQL 暂时不可用（${reason}）。`, { cause });
    this.reason = reason;
  }
}

/** Sweeps gather their rows' faults into one error. */
export function isOutage(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.some(isOutage);
  return error instanceof DatabaseUnavailable;
}

const CONTENTION_CODES = new Set([
  '40001', // serialization_failure
  '40P01', // deadlock_detected
  '55P03', // lock_not_available
  '57014', // query_canceled
]);

/** Whether PostgreSQL rolled a transaction back for no fault of its own, so that a repeat may pass. */
export const isContention = (error: unknown): boolean =>
  CONTENTION_CODES.has(errorCode(error) ?? '');

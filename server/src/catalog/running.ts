import { sql, type RawBuilder } from 'kysely';
import type { Operand } from '../infra';

/** Over a table of timed offers, such as `deals`: from the start, inclusive, to the end, exclusive. */
export const isRunning = (now: Operand<Date>): RawBuilder<boolean> =>
  sql`(is_enabled and starts_at <= ${now} and ends_at > ${now})`;

import { sql } from 'kysely';
import type { Db } from '../infra';
import { OWN_RELATIONS } from './catalogue';

/** The statements that take one guard away and put it back. */
interface Guard {
  lift: string;
  reinstate: string;
}

/** Without foreign keys, tables load in any order. Rows may be older than a `not valid` check. */
const CONSTRAINTS = sql<Guard>`
  select format('alter table %I drop constraint %I', relname, conname) as lift,
    format(
      'alter table %I add constraint %I %s', relname, conname, pg_get_constraintdef(guard.oid)
    ) as reinstate
  from pg_constraint guard join ${OWN_RELATIONS} own on own.oid = conrelid
  where contype = 'f' or not convalidated
`;

/** They would refuse to let seeded rows go, or write again what the backup already holds. */
const TRIGGERS = sql<Guard>`
  select format('alter table %I disable trigger %I', relname, tgname) as lift,
    format('alter table %I enable trigger %I', relname, tgname) as reinstate
  from pg_trigger join ${OWN_RELATIONS} own on own.oid = tgrelid
  where not tgisinternal and tgenabled = 'O'
`;

/** An index is built faster at once than row by row. Those that back a constraint stay. */
const INDEXES = sql<Guard>`
  select format('drop index %I', relname) as lift, pg_get_indexdef(own.oid) as reinstate
  from ${OWN_RELATIONS} own
  where relkind = 'i'
    and not exists (select from pg_constraint where conindid = own.oid and contype <> 'f')
`;

/**
 * Runs a bulk load with the tables' guards away, by statements that their owner may run. Putting
 * the foreign keys back checks every row against them.
 */
export async function withoutGuards<Result>(
  session: Db,
  load: () => Promise<Result>,
): Promise<Result> {
  const guards: Guard[] = [];
  for (const query of [CONSTRAINTS, TRIGGERS, INDEXES]) {
    guards.push(...(await query.execute(session)).rows);
  }

  await sql.raw(guards.map(({ lift }) => lift).join(';')).execute(session);
  const result = await load();
  for (const { reinstate } of guards.toReversed()) await sql.raw(reinstate).execute(session);
  return result;
}

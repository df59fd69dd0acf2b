import { sql } from 'kysely';
import type { Db } from '../infra';
import { namesOf } from './catalogue';
import type { Manifest } from './layout';

type Sequence = Manifest['sequences'][number];

/** Sequences ignore snapshots. Read after one was taken, they are past every id that it holds. */
export async function readSequences(session: Db): Promise<Sequence[]> {
  const sequences: Sequence[] = [];
  for (const name of await namesOf(session, 'sequence')) {
    const { rows } = await sql<Omit<Sequence, 'name'>>`
      select last_value::text as value, is_called as "isCalled" from ${sql.id(name)}
    `.execute(session);
    sequences.push(...rows.map((state) => ({ name, ...state })));
  }
  return sequences;
}

export async function setSequences(session: Db, sequences: Sequence[]): Promise<void> {
  const present = await namesOf(session, 'sequence');
  for (const { name, value, isCalled } of sequences) {
    if (!present.includes(name)) continue;
    await sql`
      select setval(quote_ident(${name})::regclass, ${value}::text::bigint, ${isCalled})
    `.execute(session);
  }
}

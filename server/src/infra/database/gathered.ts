import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from './types';

type Some<Key> = [Key, ...Key[]];

interface Gathering<Key, Answer> {
  keys: Some<Key>;
  answer: Promise<Answer>;
}

/**
 * Lets the requests of one turn of the event loop share a query. It starts after each of them has
 * asked, so none reads anything older than it would alone. A transaction shares with nobody.
 */
export function gathered<Key, Answer>(
  load: (db: Db, keys: Some<Key>) => Promise<Answer>,
): (db: Db, key: Key) => Promise<Answer> {
  const open = new WeakMap<Db, Gathering<Key, Answer>>();

  function gather(db: Db, keys: Some<Key>): Promise<Answer> {
    const answer = nextTurn().then(() => {
      open.delete(db);
      return load(db, keys);
    });
    open.set(db, { keys, answer });
    return answer;
  }

  return (db, key) => {
    if (db.isTransaction) return load(db, [key]);
    const gathering = open.get(db);
    gathering?.keys.push(key);
    return gathering?.answer ?? gather(db, [key]);
  };
}

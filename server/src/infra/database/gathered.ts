import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Db } from './types';

interface Gathering<Key, Answer> {
  keys: Key[];
  answer: Promise<Answer>;
}

/**
 * Lets the requests of one turn of the event loop share a query. It starts after each of them has
 * asked, so none reads anything older than it would alone. A transaction shares with nobody.
 */
export function gathered<Key, Answer>(
  load: (db: Db, keys: Key[]) => Promise<Answer>,
): (db: Db, key: Key) => Promise<Answer> {
  const open = new WeakMap<Db, Gathering<Key, Answer>>();

  function gather(db: Db): Gathering<Key, Answer> {
    const keys: Key[] = [];
    const answer = nextTurn().then(() => {
      open.delete(db);
      return load(db, keys);
    });
    return { keys, answer };
  }

  return (db, key) => {
    if (db.isTransaction) return load(db, [key]);
    const gathering = open.get(db) ?? gather(db);
    open.set(db, gathering);
    gathering.keys.push(key);
    return gathering.answer;
  };
}

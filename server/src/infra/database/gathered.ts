import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Some } from '../collections';
import type { Db } from './types';

interface Gathering<Key, Answer> {
  keys: Some<Key>;
  answer: Promise<Answer>;
  hasStarted: boolean;
}

/**
 * Lets requests share a query: those that ask while one is running all wait for the next. It starts
 * after each of them has asked, so none reads anything older than it would alone. The busier the
 * process, the more share each query. A transaction shares with nobody.
 */
export function gathered<Key, Answer>(
  load: (db: Db, keys: Some<Key>) => Promise<Answer>,
): (db: Db, key: Key) => Promise<Answer> {
  const latest = new WeakMap<Db, Gathering<Key, Answer>>();

  function gather(db: Db, keys: Some<Key>, previous?: Promise<Answer>): Promise<Answer> {
    async function run(): Promise<Answer> {
      await previous?.catch(() => undefined);
      await nextTurn();
      gathering.hasStarted = true;
      try {
        return await load(db, keys);
      } finally {
        if (latest.get(db) === gathering) latest.delete(db);
      }
    }
    const gathering = { keys, answer: run(), hasStarted: false };
    latest.set(db, gathering);
    return gathering.answer;
  }

  return (db, key) => {
    if (db.isTransaction) return load(db, [key]);
    const gathering = latest.get(db);
    if (!gathering || gathering.hasStarted) return gather(db, [key], gathering?.answer);
    gathering.keys.push(key);
    return gathering.answer;
  };
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { gathered } from './gathered';

const root = { isTransaction: false };
const echo = () => gathered((_db, keys) => Promise.resolve([...keys]));

test('callers of one turn share a query', async () => {
  const load = echo();
  const [first, second] = await Promise.all([load(root, 1), load(root, 2)]);
  expect(first).toEqual([1, 2]);
  expect(second).toBe(first);
});

test('a caller never joins a query that has started', async () => {
  let late;
  const load = gathered((_db, keys) => {
    if (keys.includes('early')) late = load(root, 'late');
    return Promise.resolve([...keys]);
  });
  expect(await load(root, 'early')).toEqual(['early']);
  expect(await late).toEqual(['late']);
});

test('a transaction, and another database, ask alone', async () => {
  const load = echo();
  const trx = { isTransaction: true };
  const answers = await Promise.all([load(root, 1), load(trx, 2), load(trx, 3), load({}, 4)]);
  expect(answers).toEqual([[1], [2], [3], [4]]);
});

test('those who ask while a query runs share the next, even if that query fails', async () => {
  const started = [];
  let fail;
  const load = gathered((_db, keys) => {
    started.push([...keys]);
    return keys.includes(1)
      ? new Promise((_resolve, reject) => (fail = reject))
      : Promise.resolve();
  });

  const answers = [];
  for (const key of [1, 2, 3]) {
    answers.push(load(root, key));
    await nextTurn();
    await nextTurn();
  }
  expect(started).toEqual([[1]]);

  fail(new Error('lost'));
  const outcomes = await Promise.allSettled(answers);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(started).toEqual([[1], [2, 3]]);
});

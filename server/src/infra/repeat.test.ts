import { DatabaseUnavailable } from './database/unavailable';
import { repeat } from './repeat';

test('repeating outlives faults, reports all but outages, and stops after the turn in hand', async () => {
  const outage = new DatabaseUnavailable(new Error('refused'));
  const bug = new Error('bug');
  const faults = [outage, new AggregateError([outage]), bug];
  const reported: unknown[] = [];
  const stop = new AbortController();
  let finishedTurns = 0;

  async function turn(): Promise<void> {
    if (faults.length > 0) throw faults.shift();
    stop.abort();
    await new Promise(setImmediate);
    finishedTurns += 1;
  }
  await repeat(turn, { restMs: 0, signal: stop.signal, onFault: (fault) => reported.push(fault) });

  expect({ reported, finishedTurns }).toEqual({ reported: [bug], finishedTurns: 1 });
});

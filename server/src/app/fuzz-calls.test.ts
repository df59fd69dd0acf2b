import { CALLS } from '@yaohang/shared/contract';
import { fillDemo } from '../demo';
import { DAY_MS, transact } from '../infra';
import { reconcile } from '../reconciliation';
import { DEPLOY_TOKEN, sampleBuild, useTestShop } from '../testing';
import { FUZZ } from '../testing/fuzzing';
import { Callers } from './testing/fuzz/callers';
import { Fuzzer } from './testing/fuzz/fuzzer';
import { OPERATIONS, type Operation } from './testing/fuzz/operations';
import { useClosedNetwork } from './testing/fuzz/referee';
import { addHeadOffice, prepareShop } from './testing/parties';

const TIMEOUT_MS = 300_000 * FUZZ.depth;

useClosedNetwork();
const shop = useTestShop({ environment: { DEPLOY_TOKEN }, remotes: [sampleBuild('mf-help')] });
let fuzzer: Fuzzer;

/** The demo's rows take too long to write for a usual run. Resolves to the shop's staff. */
async function prepareDemo() {
  await shop.db.updateTable('shop').set({ kind: 'demo' }).execute();
  await transact(shop.context, fillDemo);
  return shop.addStaff('administrator');
}

beforeAll(async () => {
  const staff = FUZZ.isDeep ? await prepareDemo() : await prepareShop(shop);
  const party = await addHeadOffice(shop, staff, '试');
  const callers = new Callers(shop, party.buyer);
  await callers.open();
  fuzzer = new Fuzzer(shop, party, callers);
}, TIMEOUT_MS);

const isStaffs = ({ pattern }: Operation) => pattern.startsWith('/api/admin');
const isRead = ({ method }: Operation) => method === 'GET';
const isEnding = ({ name }: Operation) =>
  /delete|remove|cancel|withdraw|stop|suspend|revoke|reject|lock|status|logout/.test(name);

function attemptsAt({ input }: Operation): number {
  const fields = Object.keys(input.properties!).length;
  if (fields === 0) return 1;
  // Hashing one password costs as much as thirty other calls.
  if (JSON.stringify(input).includes('password')) return FUZZ.depth;
  return FUZZ.depth * (1 + Math.floor(fields / 3));
}

async function faultsOf(operations: Operation[]): Promise<string[]> {
  for (const operation of operations) await fuzzer.attack(operation, attemptsAt(operation));
  return fuzzer.referee.takeFaults();
}

const shopCalls = OPERATIONS.filter((each) => !isStaffs(each) && !isEnding(each));
const staffCalls = OPERATIONS.filter((each) => isStaffs(each) && !isEnding(each));

test('the document has every call', () => {
  expect(OPERATIONS.map(({ name }) => name).sort()).toEqual(Object.keys(CALLS).sort());
});

// In this order, so that reads meet what odd writes have stored, and records end last.
test.each([
  ['the shop’s writes', shopCalls.filter((each) => !isRead(each))],
  ['the back office’s writes', staffCalls.filter((each) => !isRead(each))],
  ['the shop’s reads', shopCalls.filter(isRead)],
  ['the back office’s reads', staffCalls.filter(isRead)],
  ['buying at odd prices', shopCalls.filter(({ name }) => /POST \/api\/(cart|order)/.test(name))],
  ['calls that end a record', OPERATIONS.filter(isEnding)],
])(
  'nearly valid input makes no fault in %s',
  async (_what, operations) => expect(await faultsOf(operations)).toEqual([]),
  TIMEOUT_MS,
);

test('the input got past the schemas, and many calls accepted some', () => {
  const { tally, reached, succeeded } = fuzzer;
  const missed = OPERATIONS.map(({ name }) => name).filter((name) => !succeeded.has(name));
  const calls = { all: OPERATIONS.length, reached: reached.size, succeeded: succeeded.size };
  if (process.env.FUZZ_RUNS) console.log({ requests: tally, calls, missed: missed.join(', ') });

  expect(tally.pastSchema / tally.sent).toBeGreaterThan(0.6);
  expect(reached.size / OPERATIONS.length).toBeGreaterThan(0.7);
  expect(succeeded.size / OPERATIONS.length).toBeGreaterThan(0.4);
});

test(
  'timed work copes with all that was stored, and the books add up',
  async () => {
    for (const days of [0, 1, 400]) {
      shop.passTime(days * DAY_MS);
      await shop.sweep();
    }
    expect((await reconcile(shop.db)).flatMap(({ faults }) => faults)).toEqual([]);
  },
  TIMEOUT_MS,
);

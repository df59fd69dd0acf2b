import { CALLS, toForm } from '@yaohang/shared/contract';
import type { TestShop } from '../../../testing';
import { Dice } from '../../../testing/fuzzing';
import type { Party } from '../parties';
import { Bender } from './bend';
import { DEPLOYER_HEADERS, type Callers } from './callers';
import { Examples } from './examples';
import { filesFor } from './files';
import type { Fields, Operation } from './operations';
import { PlausibleInputs } from './plausible';
import { CHINESE, Referee } from './referee';
import { asJson, damageRequest, requestOf, type Request } from './wire';

const COOKIE_NAMES = ['yaohang_session', 'yaohang_staff'];
const WRONG_RECORD = [404, 409];
const LOCKED_OUT = [401, 403, 429];
/** The schema needs no server to refuse, so most of what it refuses is checked and not sent. */
const MOST_DRAFTS = 8;

/** Sends nearly valid input to calls, and learns from the answers what is valid. */
export class Fuzzer {
  readonly referee: Referee;
  readonly tally = { sent: 0, pastSchema: 0, succeeded: 0 };
  /** The calls whose handler has run, and those that have succeeded. */
  readonly reached = new Set<string>();
  readonly succeeded = new Set<string>();
  private readonly examples: Examples;
  private readonly dice = new Dice();
  private readonly plausible = new PlausibleInputs(this.dice);
  private readonly bender = new Bender(this.dice, this.plausible);

  constructor(
    shop: TestShop,
    party: Party,
    private readonly callers: Callers,
  ) {
    this.referee = new Referee(shop);
    this.examples = new Examples(this.dice, party, (read, input) => this.read(read, input));
  }

  /** The last of several attempts is unbent, so that later calls find the record that it makes. */
  async attack(operation: Operation, attempts: number): Promise<void> {
    const { dice } = this;
    let example = await this.examples.for(operation);

    for (let left = attempts - 1; left >= 0; left--) {
      const isBent = left > 0 || attempts === 1;
      const { input, isValid } = this.draft(operation, example, isBent ? dice.pick([1, 1, 2]) : 0);
      const files = operation.isUpload ? await filesFor(dice, operation) : [];
      let request = requestOf(operation, input, files);
      if (typeof request.payload === 'string' && dice.oneIn(5)) request = asJson(request, input);
      const isDamaged = isBent && dice.oneIn(8);
      if (isDamaged) request = damageRequest(dice, request, COOKIE_NAMES);

      const { status } = await this.send(operation, request, isBent && dice.oneIn(3));
      this.count(operation, isValid && !isDamaged && !LOCKED_OUT.includes(status), status);
      const isWrite = operation.method !== 'GET';
      const hasSwitched = status === 200 && operation.name === 'POST /api/user/switch';
      if (LOCKED_OUT.includes(status) || hasSwitched) await this.callers.restore();
      const isStale = (isWrite && status === 200) || WRONG_RECORD.includes(status) || dice.oneIn(8);
      if (left > 0 && isStale) example = await this.examples.for(operation);
    }
  }

  private count({ name }: Operation, isPastSchema: boolean, status: number): void {
    this.tally.sent += 1;
    if (isPastSchema || status === 200) {
      this.tally.pastSchema += 1;
      this.reached.add(name);
    }
    if (status === 200) {
      this.tally.succeeded += 1;
      this.succeeded.add(name);
    }
  }

  private draft(operation: Operation, example: Fields, bends: number) {
    const { dice } = this;
    for (let drafts = 1; ; drafts++) {
      // Some of an example's fields may not suit this call.
      const kept = Object.entries(example).filter(
        ([name]) => /^(ids?|version)$/.test(name) || !dice.oneIn(drafts > 2 ? 2 : 12),
      );
      let input = this.plausible.valueFor(operation.input, '', Object.fromEntries(kept)) as Fields;
      for (let bent = 0; bent < bends; bent++)
        input = this.bender.bendFields(operation.input, input);

      const isValid = this.passesSchema(operation, input);
      const isSentAnyway = drafts === MOST_DRAFTS || (bends > 0 && dice.oneIn(10));
      if (isValid || isSentAnyway) return { input, isValid };
    }
  }

  private passesSchema(operation: Operation, input: Fields): boolean {
    const file = operation.isUpload ? { file: new File([], 'file') } : {};
    const { error } = CALLS[operation.name].input.safeParse({ ...input, ...file });
    const foreign = error?.issues.find(({ message }) => !CHINESE.test(message));
    if (foreign) {
      const request = { url: operation.pattern, headers: {}, payload: toForm(input) };
      this.referee.note(`${operation.name}: ${foreign.message}`, request);
    }
    return !error;
  }

  private async read(operation: Operation, input: Fields): Promise<unknown> {
    return (await this.send(operation, requestOf(operation, input))).answer?.data;
  }

  /** What succeeds must also have the shape that the contract gives, with no `NaN` for a sum. */
  private async send(operation: Operation, request: Request, asVisitor = false) {
    const { name, access } = operation;
    const headers = { ...(access === 'deployer' && DEPLOYER_HEADERS), ...request.headers };
    const client = this.callers.clientFor(operation, asVisitor);
    const sent = await this.referee.send(client, name, { ...request, headers });
    const { status, answer, response } = sent;

    if (!answer && !response.headers['content-encoding']) {
      this.referee.note(`${name}: ${status} with no envelope`, request);
    } else if (answer && status === 200) {
      const issue = CALLS[name].output.safeParse(answer.data).error?.issues[0];
      if (issue) this.referee.note(`${name}: answered a bad ${issue.path.join('.')}`, request);
      this.plausible.learn(answer.data);
    }
    return sent;
  }
}

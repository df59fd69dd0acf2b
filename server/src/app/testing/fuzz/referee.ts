import type { Client, TestShop } from '../../../testing';
import type { Request } from './wire';

export const CHINESE = /\p{Script=Han}/u;

/** Far more than any answer takes on a busy machine. It only puts a name to a hang. */
const HANG_MS = 30_000;
const ERROR_LEVEL = '"level":50';

function describeRequest({ method = 'GET', url, headers, payload = '' }: Request): string {
  const parts = [method, url, JSON.stringify(headers), String(payload)];
  return parts.map((part) => part.slice(0, 600)).join(' ');
}

/** Sends requests, and keeps one example of each way in which the shop mishandled them. */
export class Referee {
  private readonly examples = new Map<string, string>();

  constructor(private readonly shop: TestShop) {}

  /** The faults since it was last asked. */
  takeFaults(): string[] {
    const faults = [...this.examples].map(([fault, example]) => `${fault} <- ${example}`);
    this.examples.clear();
    return faults;
  }

  note(fault: string, request: Request): void {
    if (!this.examples.has(fault)) this.examples.set(fault, describeRequest(request));
  }

  /** No answer may be a 5xx or log an error, and a refusal in JSON is an envelope in Chinese. */
  async send(client: Client, label: string, request: Request) {
    const response = await this.answerOf(client, request);
    const { statusCode: status, headers } = response;
    const logged = this.shop.logLines.splice(0).find((line) => line.includes(ERROR_LEVEL));
    const isJson = headers['content-type']?.includes('application/json') && response.body !== '';
    const answer = isJson && !headers['content-encoding'] ? response.json() : undefined;

    if (logged || status >= 500) {
      const cause = logged && JSON.parse(logged).err?.stack.split('\n', 2).join('');
      this.note(`${label}: ${status} ${cause}`, request);
    } else if (answer && status >= 400) {
      const messages = [answer.message, ...Object.values(answer.errors ?? {}).flat()];
      // WeChat Pay is refused in its own format.
      const isEnvelope = (answer.code === status && 'data' in answer) || answer.code === 'FAIL';
      if (!isEnvelope || !messages.every((message) => CHINESE.test(message))) {
        this.note(`${label}: ${response.body.slice(0, 200)}`, request);
      }
    }
    return { response, status, answer };
  }

  private async answerOf(client: Client, request: Request) {
    let timer: NodeJS.Timeout | undefined;
    const hang = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`Hung: ${describeRequest(request)}`)), HANG_MS);
    });
    return Promise.race([client.request(request), hang]).finally(() => clearTimeout(timer));
  }
}

/** Whatever the input, the shop under test can reach these origins and no other. */
export function useClosedNetwork(allowedOrigins: () => string[] = () => []): void {
  const realFetch = globalThis.fetch;
  const refused: string[] = [];
  beforeAll(() => {
    globalThis.fetch = async (address, options) => {
      const { origin } = new URL(address instanceof globalThis.Request ? address.url : address);
      if (allowedOrigins().includes(origin)) return realFetch(address, options);
      refused.push(origin);
      throw new Error(`The shop tried to reach ${origin}`);
    };
  });
  afterEach(() => expect(refused.splice(0)).toEqual([]));
  afterAll(() => void (globalThis.fetch = realFetch));
}

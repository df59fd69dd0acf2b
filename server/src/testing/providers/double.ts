import { generateKeyPairSync, randomUUID, sign, verify, type KeyObject } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Cashier } from '@yaohang/shared/contract';
import type { InjectOptions } from 'fastify';

export const SHOP_URL = 'https://shop.example.com';

export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

const keptKeys = new Map<string, ReturnType<typeof newKeys>>();

/** A pair takes a fifth of a second to make, so a holder keeps its own from file to file. */
function keysOf(holder: string) {
  if (!keptKeys.has(holder)) keptKeys.set(holder, newKeys());
  return keptKeys.get(holder);
}

export const signWith = (key: KeyObject, message: string) =>
  sign('RSA-SHA256', Buffer.from(message), key).toString('base64');

export interface Trade {
  tradeNo: string;
  reference: string;
  amount: number;
  expiresAt: Date;
  noticeUrl: string;
  state: 'unpaid' | 'paid' | 'closed';
  /** Fen, by refund number. */
  refunds: Map<string, number>;
}

export const refunded = (trade: Trade) => [...trade.refunds.values()];

/** What a notice says, or is signed with, in place of the truth. */
export interface NoticeChanges {
  tradeNo?: string;
  amount?: number;
  appId?: string;
  merchantId?: string;
  currency?: string;
  key?: KeyObject;
}

export interface Reply {
  status: number;
  body?: object;
}

export interface Call {
  method: string;
  path: string;
  authorization: string;
  body: string;
}

/** A payment provider on loopback, which checks the shop's signatures and signs what it says. */
export abstract class ProviderDouble {
  readonly merchantKeys = keysOf(`merchant at ${this.constructor.name}`);
  readonly ownKeys = keysOf(this.constructor.name);
  /** The calls that it has acted on. */
  calls: Call[] = [];
  isDown = false;
  /** It acts on a call with this path, but the answer is lost on the way. */
  losesAnswersTo: string | undefined;
  answerKey = this.ownKeys.privateKey;
  protected readonly trades = new Map<string, Trade>();
  private readonly server = http.createServer((request, response) => {
    void this.serve(request, response);
  });

  constructor(protected readonly clock: () => Date) {}

  /** The shop's settings for it, once it has started. */
  abstract settings(): Record<string, string>;
  /** The buyer opens the link or scans the code. */
  abstract open(cashier: Cashier): Trade;
  abstract notice(trade: Trade, changes?: NoticeChanges): InjectOptions & { payload: string };
  protected abstract isAuthorized(call: Call): boolean;
  protected abstract act(call: Call): Reply;
  protected abstract signatureHeaders(body: string, key: KeyObject): Record<string, string>;

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  async stop(): Promise<void> {
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }

  /** Ends every fault, and forgets the calls so far. */
  recover(): void {
    this.calls = [];
    this.isDown = false;
    this.losesAnswersTo = undefined;
    this.answerKey = this.ownKeys.privateKey;
  }

  pay(cashier: Cashier): Trade {
    const trade = this.open(cashier);
    if (trade.state !== 'unpaid' || trade.expiresAt <= this.clock()) {
      throw new Error('The trade can no longer be paid');
    }
    return Object.assign(trade, { state: 'paid' });
  }

  protected isFromMerchant(message: string, signature: string): boolean {
    const bytes = Buffer.from(signature, 'base64');
    return verify('RSA-SHA256', Buffer.from(message), this.merchantKeys.publicKey, bytes);
  }

  protected addTrade(terms: Pick<Trade, 'tradeNo' | 'amount' | 'expiresAt' | 'noticeUrl'>): Trade {
    if (!/^[\w-]{6,32}$/.test(terms.tradeNo)) throw new Error('Not a trade number');
    const reference = randomUUID().replaceAll('-', '');
    const fresh: Trade = { ...terms, reference, state: 'unpaid', refunds: new Map() };
    const trade = this.trades.get(terms.tradeNo) ?? fresh;
    this.trades.set(trade.tradeNo, trade);
    return trade;
  }

  protected paidTrade(reference: string): Trade | undefined {
    const trades = [...this.trades.values()];
    return trades.find((trade) => trade.reference === reference && trade.state === 'paid');
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url: path = '', headers } = request;
    const authorization = headers.authorization ?? '';
    const call = { method, path, authorization, body: await text(request) };
    if (this.isDown) return void response.destroy();

    const isAuthorized = this.isAuthorized(call);
    if (isAuthorized) this.calls.push(call);
    const reply = isAuthorized
      ? this.act(call)
      : { status: 401, body: { code: 'SIGN_ERROR', message: '签名错误' } };
    if (path === this.losesAnswersTo) return void response.writeHead(504).end('Gateway Timeout');

    const body = reply.body ? JSON.stringify(reply.body) : '';
    response.writeHead(reply.status, this.signatureHeaders(body, this.answerKey)).end(body);
  }
}

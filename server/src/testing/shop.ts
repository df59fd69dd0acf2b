import type { Role } from '@yaohang/shared/contract';
import type { FastifyInstance } from 'fastify';
import { createBuyer, type NewBuyer } from '../accounts';
import { createApp, openServices, sweepOnce } from '../app';
import { COMMAND_LINE } from '../audit';
import { BLANK_GOODS, saveGoods, type GoodsRecord } from '../catalog';
import { hashPassword } from '../credentials';
import { after, inTransaction, insertMany, readConfig } from '../infra';
import type { Database, Db, ServiceContext, Services } from '../infra';
import { installShipped, type Build } from '../releases';
import { createStaff } from '../staff';
import { importCounts } from '../stock';
import { addToBalance } from '../wallet';
import { sampleBuild } from './builds';
import { Client } from './client';
import { openFresh, type Place } from './database';
import { license, type Licences } from './licences';
import { useQuickScrypt } from './quick-scrypt';

export const PASSWORD = 'correct-horse-42';
/** Tests sign in hundreds of times, and a hash records its own cost. */
const QUICK_HASH = { N: 16, r: 8, p: 1 };
const START = new Date('2027-03-01T10:00:00+08:00');

interface ShopOptions {
  environment?: Record<string, string>;
  remotes?: Build[];
}

export interface GoodsOptions extends Partial<GoodsRecord> {
  /** Units in one far-dated batch, or batches as `[expiry, units]`. Default: 100. */
  stock?: number | [string, number][];
  /** Tiers as `[number, fen]`. */
  ladder?: [number, number][];
}

export type BuyerOptions = Partial<NewBuyer['company']> & {
  balance?: number;
  /** Default: all that an approved or suspended company needs, and none for another. */
  licences?: Licences;
};

/** The real server on a real database, with a clock that the test moves. */
export class TestShop {
  db!: Db;
  app!: FastifyInstance;
  services!: Services;
  now = START;
  readonly logLines: string[] = [];
  private place!: Place;
  private database!: Database;
  private passwordHash?: Promise<string>;
  private serial = 0;

  get context(): ServiceContext {
    return { db: this.db, now: this.now, services: this.services };
  }

  async open({ environment, remotes = [] }: ShopOptions): Promise<void> {
    ({ place: this.place, database: this.database } = await openFresh());
    this.db = this.database.db;
    const config = readConfig({ ...this.place.environment, LOG_LEVEL: 'debug', ...environment });
    this.services = openServices(this.db, config, () => this.now);
    await installShipped(this.services, [sampleBuild('shell'), ...remotes]);
    this.app = await createApp({
      ...this.services,
      packageRoot: process.cwd(),
      isDemo: false,
      log: { write: (line) => this.logLines.push(line) },
    });
  }

  async close(): Promise<void> {
    await this.app.close();
    await this.database.close();
    await this.place.remove();
  }

  passTime(ms: number): void {
    this.now = after(this.now, ms);
  }

  /** Runs all timed work that is due by the shop's clock. */
  sweep(): Promise<void> {
    return sweepOnce(this.context, (fault) => {
      throw fault;
    });
  }

  visitor(ip?: string): Client {
    return new Client(this.app, ip);
  }

  /** An approved pharmacy with ¥1,000.00, signed in. */
  async addBuyer({ balance = 100_000, licences, ...company }: BuyerOptions = {}) {
    const username = `buyer${++this.serial}`;
    this.passwordHash ??= hashPassword(PASSWORD, QUICK_HASH);
    const { companyId } = await createBuyer(this.context, {
      company: {
        name: '安和大药房',
        kind: 'pharmacy',
        status: 'approved',
        scopes: ['化学药', '中成药'],
        ...company,
      },
      user: {
        username,
        password_hash: await this.passwordHash,
        name: '采购员',
        phone: '13800000001',
      },
      address: {
        recipient: '收货员',
        phone: '13800000001',
        region: '四川省 成都市',
        street: '示例路 1 号',
      },
    });
    const isReviewed = company.status !== 'pending' && company.status !== 'rejected';
    if (licences || isReviewed) await license(this.context, companyId, licences);
    await inTransaction(this.db, (db) =>
      addToBalance({ db, now: this.now }, { companyId, amount: balance, note: '充值' }),
    );

    const client = this.visitor();
    await client.call('POST /api/user/login', { username, password: PASSWORD });
    return Object.assign(client, { username, companyId });
  }

  /** A member of staff, signed in. */
  async addStaff(...roles: Role[]) {
    const username = `staff${++this.serial}`;
    this.passwordHash ??= hashPassword(PASSWORD, QUICK_HASH);
    const id = await createStaff(
      { ...this.context, staff: COMMAND_LINE },
      { username, name: `员工${this.serial}`, roles, password_hash: await this.passwordHash },
    );

    const client = this.visitor();
    await client.call('POST /api/admin/login', { username, password: PASSWORD });
    return Object.assign(client, { username, id });
  }

  /** Goods that can be bought, at ¥10.00 unless told otherwise. Resolves to their id. */
  async addGoods({ stock = 100, ladder = [], ...changes }: GoodsOptions = {}): Promise<number> {
    const record: GoodsRecord = {
      ...BLANK_GOODS,
      code: `T${++this.serial}`,
      name: '维生素C片',
      unit: '盒',
      scope: '化学药',
      price: 1000,
      ...changes,
    };
    const [goodsId] = (await saveGoods(this.db, [record])).values();
    await insertMany(
      this.db,
      'ladder_prices',
      ladder.map(([number, price]) => ({ goods_id: goodsId, number, price })),
    );

    const batches = typeof stock === 'number' ? [['2030-12-31', stock] as const] : stock;
    const counts = batches.map(([expiresOn, count]) => ({
      goodsId,
      number: `B${expiresOn}`,
      expiresOn,
      count,
    }));
    await inTransaction(this.db, (db) => importCounts({ db, now: this.now }, counts, new Map()));
    return goodsId;
  }
}

/** One shop for a test file. Its data stays from test to test, and its clock is set back. */
export function useTestShop(options: ShopOptions = {}): TestShop {
  const shop = new TestShop();
  useQuickScrypt();
  beforeAll(() => shop.open(options));
  afterEach(() => void (shop.now = START));
  afterAll(() => shop.close());
  return shop;
}

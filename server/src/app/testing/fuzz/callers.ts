import { DEPLOY_TOKEN, PASSWORD, type Client, type TestShop } from '../../../testing';
import type { Party } from '../parties';
import type { Operation } from './operations';

export const DEPLOYER_HEADERS = { authorization: `Bearer ${DEPLOY_TOKEN}` };

/** Whoever has the access that a call needs, kept signed in whatever the calls do to them. */
export class Callers {
  private staff!: Client;
  private passwordHash!: string;

  constructor(
    private readonly shop: TestShop,
    private readonly buyer: Party['buyer'],
  ) {}

  async open(): Promise<void> {
    this.staff = await this.shop.addStaff('administrator');
    const user = await this.shop.db
      .selectFrom('users')
      .select('password_hash')
      .where('username', '=', this.buyer.username)
      .executeTakeFirstOrThrow();
    this.passwordHash = user.password_hash;
  }

  /** A copy of the browser, so that no answer's cookie changes who makes the next call. */
  clientFor({ access }: Pick<Operation, 'access'>, asVisitor = false): Client {
    const client = this.shop.visitor();
    if (access === 'deployer' || (access === 'public' && asVisitor)) return client;
    const { cookies } = access === 'buyer' || access === 'public' ? this.buyer : this.staff;
    return Object.assign(client, { cookies: { ...cookies } });
  }

  /** Undoes a sign-out, a new password, a switch to a store, lost roles and a rate limit. */
  async restore(): Promise<void> {
    const { db } = this.shop;
    const { username } = this.buyer;
    await db.deleteFrom('rate_counters').execute();
    await db
      .updateTable('users')
      .set({ password_hash: this.passwordHash })
      .where('username', '=', username)
      .execute();
    await this.buyer.call('POST /api/user/login', { username, password: PASSWORD });
    this.staff = await this.shop.addStaff('administrator');
  }
}

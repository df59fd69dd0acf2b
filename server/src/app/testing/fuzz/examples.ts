import type { CallName } from '@yaohang/shared/contract';
import { checkOut, newAccount, newCompany, PASSWORD } from '../../../testing';
import type { Dice } from '../../../testing/fuzzing';
import type { Party } from '../parties';
import { REQUESTS } from '../requests';
import { bentTable } from './files';
import { isObject, OPERATIONS, type Fields, type Operation } from './operations';

const READS = new Map(
  OPERATIONS.filter(({ method }) => method === 'GET').map((read) => [read.pattern, read]),
);

/** The nearest list: `/api/admin/deals` for itself and for `/api/admin/deals/:id/edit`. */
function listAt(pattern: string): Operation | undefined {
  if (pattern === '') return undefined;
  const list = pattern.includes(':') ? undefined : READS.get(pattern);
  return list ?? listAt(pattern.replace(/\/[^/]*$/, ''));
}

async function orderOfOneLine({ buyer, goods }: Party) {
  const { data } = await buyer.call('GET /api/cart/list');
  await buyer.send('POST /api/cart/batch_delete', { ids: data.map(({ id }) => id) });
  return checkOut(buyer, [goods, 10]);
}

type Prepare = (party: Party, dice: Dice) => object | Promise<object>;

/** What no list shows and no schema says. */
const PREPARED: Partial<Record<CallName, Prepare>> = {
  // Earlier calls may have left the goods or the buyer unable to trade.
  'POST /api/order': (party) => orderOfOneLine(party).catch(() => ({})),
  'POST /api/cart/import/text': (_party, dice) => ({ text: bentTable(dice, 'purchases') }),
  'POST /api/user/login': ({ buyer }) => ({ username: buyer.username, password: PASSWORD }),
  'POST /api/register/account': () => newAccount(),
  'POST /api/register/company': () => newCompany(),
};

/** Finds, for a call, fields that the shop is likely to accept as it is now. */
export class Examples {
  constructor(
    private readonly dice: Dice,
    private readonly party: Party,
    private readonly read: (operation: Operation, input: Fields) => Promise<unknown>,
  ) {}

  async for(operation: Operation): Promise<Fields> {
    const { name, pattern, method, input } = operation;
    const prepare = PREPARED[name];
    if (prepare) return (await prepare(this.party, this.dice)) as Fields;
    const known = REQUESTS[name]?.(this.party) as Fields | undefined;
    if (known && !this.dice.oneIn(4)) return known;

    const { id, ids, version } = input.properties!;
    if (id || ids || version) {
      const record = await this.recordNear(operation);
      return { ...known, ...record, ids: id ? undefined : [record.id] };
    }
    if (known || method !== 'POST' || !READS.has(pattern)) return known ?? {};

    // A new record is modelled on an old one, without what must be unique.
    const unique = { name: undefined, code: undefined, slug: undefined, username: undefined };
    return { ...(await this.recordNear(operation)), ...unique };
  }

  private async recordNear({ pattern, method }: Operation): Promise<Fields> {
    const list = listAt(pattern);
    const listed = list && (await this.read(list, {}));
    const rows = isObject(listed) ? (listed.list ?? [listed]) : listed;
    const row = Array.isArray(rows) ? this.dice.pick(rows) : undefined;
    if (!isObject(row)) return {};

    const detail = method === 'POST' ? READS.get(`${list!.pattern}/:id`) : undefined;
    const details = detail && (await this.read(detail, { id: row.id }));
    return { ...row, ...(details as Fields), id: row.id };
  }
}

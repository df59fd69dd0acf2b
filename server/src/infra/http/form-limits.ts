import { LIMITS } from '@yaohang/shared/contract';
import { invalid, type Refusal } from '../refusal';

/** Room for a cart a little over its limit, so that the cart's own message is the one shown. */
export const MOST_ITEMS = LIMITS.cartLines * 2;
const FIELDS_PER_LINE = 10;
export const MOST_FIELDS = MOST_ITEMS * FIELDS_PER_LINE;
/** No call goes past 5, but a client may send back a whole cart line with its change. */
export const MOST_LEVELS = 10;

export const tooManyFields = (): Refusal =>
  invalid('form', `提交的内容过多，一次最多 ${LIMITS.cartLines} 项`);

export const tooDeep = (): Refusal => invalid('form', '提交的内容嵌套层数过多');

/** Holds a JSON body to what a form can carry, which is all that the schemas expect. */
export function withinFormLimits(body: unknown): unknown {
  let fields = 0;

  function copy(value: unknown, level: number): unknown {
    if (typeof value !== 'object' || value === null) {
      if (++fields > MOST_FIELDS) throw tooManyFields();
      // Half of a surrogate pair has no UTF-8, and the database refuses it in JSON.
      return typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value;
    }
    if (level >= MOST_LEVELS) throw tooDeep();

    const size = Array.isArray(value) ? value.length : Object.keys(value).length;
    if (size > MOST_ITEMS || (size === 0 && ++fields > MOST_FIELDS)) throw tooManyFields();
    if (Array.isArray(value)) return value.map((item) => copy(item, level + 1));
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, copy(item, level + 1)]),
    );
  }
  return copy(body, 0);
}

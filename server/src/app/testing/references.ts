import { CALLS, type CallName } from '@yaohang/shared/contract';
import * as z from 'zod';

const REFERENCE = /(^|_)(ids?|sn|no|urls?|files?|photos?|images?)$/;

/** These name what the shop owns and every buyer may see, or are the caller's own invention. */
const SHOP_FIELDS =
  /^(goods_ids?|(activity|add_on|banner|brand|category|combination|group|goods_price|request)_id)$/;
const SHOP_CALLS =
  / \/api\/(activity|article|focus|goods\/(detail|alternatives)|user\/availableCoupon)\//;

function fieldsOf(schema): string[] {
  const properties = Object.entries(schema.properties ?? {});
  const parts = [schema.items ?? [], schema.anyOf ?? [], schema.oneOf ?? [], schema.allOf ?? []];
  return [
    ...properties.flatMap(([name, field]) => [name, ...fieldsOf(field)]),
    ...parts.flat().flatMap(fieldsOf),
  ];
}

/** The fields of a call, at any depth, that could name a company's record or file. */
export function referencesOf(name: CallName): string[] {
  const call = CALLS[name];
  const fields = fieldsOf(z.toJSONSchema(call.input, { io: 'input', unrepresentable: 'any' }));
  const inPath = (field) => name.includes(`:${field}`);
  return fields.filter((field) => {
    if (SHOP_FIELDS.test(field) || ('isUpload' in call && field === 'file')) return false;
    if (SHOP_CALLS.test(name) && /^ids?$/.test(field)) return false;
    if (name.includes(' /api/draw') && field === 'id') return false;
    return REFERENCE.test(field) || (call.access === 'buyer' && inPath(field));
  });
}

/** The other's input whole, and the own with one field replaced or one list extended by it. */
export function mixturesOf(own: object, other: object): object[] {
  const mixtures = Object.entries(other).flatMap(([field, value]) => {
    if (JSON.stringify(value) === JSON.stringify(own[field])) return [];
    const values = Array.isArray(value) ? [value, [...own[field], ...value]] : [value];
    return values.map((each) => ({ ...own, [field]: each }));
  });
  return [...new Map([other, ...mixtures].map((each) => [JSON.stringify(each), each])).values()];
}

import { LIMITS, toYuan } from '@yaohang/shared/contract';
import { AWKWARD_DAYS, AWKWARD_NUMBERS, AWKWARD_SUMS } from '../../../testing/fuzzing';
import { AWKWARD_TEXTS, type Dice } from '../../../testing/fuzzing';
import type { PlausibleInputs } from './plausible';
import { isObject, type Fields, type Schema } from './operations';

const WRONG_SHAPES = [undefined, null, true, 1.5, [], [''], ['1', '1'], [['1']], { a: '1' }];
const TIMES = ['T00:00', 'T23:59:59.999999Z', 'T24:00', 'T00:00:00+23:59', 'T23:59:59-23:59'];
const ODD_KEYS = ['__proto__', 'constructor', 'length', '', '-1', '4294967295', 'g99999999999'];

/** Lists and texts are filled to their limit, but no further than this. */
const LONGEST = { list: 1000, text: 20_000 };

const isId = (name: string) => /(^|_)ids?$|^(page|version|revision)$/.test(name);

/** Every count and sum as large as it may be, since it is their products that overflow. */
function atMaximum(schema: Schema = {}, value: unknown, name = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => atMaximum(schema.items, item, name));
  if (isObject(value)) {
    const fields = Object.entries(value);
    return Object.fromEntries(
      fields.map(([key, field]) => [key, atMaximum(schema.properties?.[key], field, key)]),
    );
  }
  if (schema.description?.startsWith('Yuan')) return toYuan(LIMITS.unitPriceFen);
  return isId(name) ? value : (schema.maximum ?? value);
}

/** Spoils one part of an input that was plausible, mostly in ways that its schema still allows. */
export class Bender {
  constructor(
    private readonly dice: Dice,
    private readonly plausible: PlausibleInputs,
  ) {}

  bendFields(schema: Schema, fields: Fields): Fields {
    const { dice } = this;
    const { properties = {}, additionalProperties = {} } = schema;
    const names = Object.keys(schema.properties ?? fields);
    if (names.length === 0 || dice.oneIn(schema.properties ? 20 : 2)) {
      return { ...fields, [dice.pick(ODD_KEYS)]: dice.pick(['1', { a: '1' }]) };
    }
    if (dice.oneIn(12)) return atMaximum(schema, fields) as Fields;

    const name = dice.pick(names);
    const part = properties[name] ?? additionalProperties;
    const value = fields[name] ?? this.plausible.valueFor(part, name);
    return { ...fields, [name]: this.bend(part, name, value) };
  }

  private bend(schema: Schema, name: string, value: unknown): unknown {
    const { dice } = this;
    if (dice.oneIn(10)) return dice.pick(WRONG_SHAPES);
    if (Array.isArray(value)) return this.bendList(schema, name, value);
    if (isObject(value)) {
      const choices = schema.oneOf ?? schema.anyOf ?? [];
      const chosen = choices.find(({ properties }) => properties?.kind?.const === value.kind);
      return this.bendFields(chosen ?? schema, value);
    }

    if (schema.enum) return dice.pick(dice.oneIn(4) ? AWKWARD_TEXTS : schema.enum);
    if (schema.type?.includes('boolean')) return dice.pick([true, false, '', '2']);
    if (schema.type === 'integer') {
      return dice.pick(dice.oneIn(3) ? AWKWARD_NUMBERS : [schema.minimum, schema.maximum]);
    }
    if (schema.description?.startsWith('Yuan')) return dice.pick(AWKWARD_SUMS);
    if (schema.format === 'date-time') return dice.pick(AWKWARD_DAYS) + dice.pick(TIMES);
    if (schema.format === 'date' || /_on$|^month$/.test(name)) return dice.pick(AWKWARD_DAYS);
    return this.bendText(schema, String(value));
  }

  private bendText({ maxLength = LONGEST.text }: Schema, text: string): string {
    const { dice } = this;
    const odd = dice.pick(dice.oneIn(6) ? [...AWKWARD_NUMBERS, ...AWKWARD_DAYS] : AWKWARD_TEXTS);
    const length = Math.min(maxLength, LONGEST.text);
    return dice.pick([odd, odd, text + odd, odd + text, ''.padEnd(length, odd)]);
  }

  private bendList(schema: Schema, name: string, list: unknown[]): unknown {
    const { dice } = this;
    const { items = {}, maxItems = LONGEST.list } = schema;
    const [first = this.plausible.valueFor(items, name), ...rest] = list;
    const length = Math.min(maxItems, LONGEST.list);
    const bent = () => this.bend(items, name, first);

    if (dice.oneIn(2)) return [bent(), ...rest];
    return dice.pick([
      () => [first, ...list],
      () => [...list, bent()],
      () => Array(2).fill(bent()),
      () => Array(length).fill(first),
      () => Array.from({ length: Math.min(length, 5) }, () => this.plausible.valueFor(items, name)),
      () => ({ [dice.pick(['7', '1999', '2001', '99999999999'])]: first }),
    ])();
  }
}

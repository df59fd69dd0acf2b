import { newPremises, PASSWORD } from '../../../testing';
import type { Dice } from '../../../testing/fuzzing';
import { PLACE } from '../holdings';
import { isObject, type Fields, type Schema } from './operations';

let serial = 0;

/** Texts that the usual rules accept, by the field's name. */
const TEXTS: [name: RegExp, text: () => string][] = [
  [/phone$|^hotline$|^value$/i, () => `137${String(++serial).padStart(8, '0')}`],
  [/password$/, () => PASSWORD],
  [/^region/, () => PLACE.region],
  [/^(credit_code|tax_number)$/, () => newPremises().credit_code],
  [/^email$/, () => 'buyer@shop.invalid'],
  [/_on$/, () => '2029-06-30'],
  [/^month$/, () => '2027-03'],
  [/^odds$/, () => '1'],
  [/(url|image|logo|photos?|poster|Qr|redirect|path)$/i, () => '/favicon.svg'],
  [/^(slug|username|code|request_.*|bank_reference)$/, () => `fuzz${100_000 + ++serial}`],
];

function textFor(name: string, schema: Schema): string {
  const { format, description } = schema;
  const rules = JSON.stringify(schema);
  if (rules.includes('^mf')) return 'mf-help';
  if (description?.startsWith('Yuan')) return /amount|limit/.test(name) ? '100.00' : '1.00';
  if (format === 'date') return name.startsWith('start') ? '2027-01-01' : '2027-12-31';
  if (format === 'date-time')
    return name.startsWith('start') ? '2027-01-01T00:00' : '2027-03-20T00:00';

  const digits = /\^\\\\d\{(\d+)\}\$/.exec(rules)?.[1];
  if (digits) return String(++serial).padStart(Number(digits), '1');
  return TEXTS.find(([names]) => names.test(name))?.[1]() ?? `试${++serial}`;
}

/** Makes input that the shop is likely to accept, from a schema and what the shop has shown. */
export class PlausibleInputs {
  private readonly shown = new Map<string, unknown[]>();

  constructor(private readonly dice: Dice) {}

  /** Notes the ids, numbers and files in an answer, by the name of their field. */
  learn(data: unknown, name = ''): void {
    if (Array.isArray(data)) {
      for (const item of data.slice(0, 5)) this.learn(item, name.replace(/s$/, ''));
    } else if (isObject(data)) {
      for (const [field, value] of Object.entries(data)) this.learn(value, field);
    } else if (data && /_(id|sn|url)$|^(file|photo)$/.test(name)) {
      this.shown.set(name, [data, ...(this.shown.get(name) ?? []).slice(0, 20)]);
    }
  }

  /** `example` is a record of the shop's, or a request known to work. Its values are preferred. */
  valueFor(schema: Schema, name: string, example?: unknown): unknown {
    const { dice } = this;
    const choices = schema.oneOf ?? schema.anyOf;
    if (choices) return example ?? this.valueFor(dice.pick(choices), name);
    if (schema.type === 'object') return this.objectFor(schema, isObject(example) ? example : {});
    if (schema.type === 'array') return this.listFor(schema, name, example);
    if (example !== undefined && typeof example !== 'object') return example;

    if ('const' in schema) return schema.const;
    if (schema.enum) return dice.pick(schema.enum);
    if (schema.type?.includes('boolean')) return !dice.oneIn(4);
    if (this.shown.has(name) && !dice.oneIn(4)) return dice.pick(this.shown.get(name)!);
    if (schema.type !== 'integer') return textFor(name, schema);

    // Ids count up from 1, so a small number is usually a real row's.
    const { minimum = 1, maximum = Infinity } = schema;
    return Math.min(maximum, minimum + dice.pick([0, 0, 1, 2, 4]));
  }

  private objectFor(schema: Schema, example: Fields): Fields {
    const { properties, required = [], propertyNames, additionalProperties = {} } = schema;
    if (!properties) {
      const key = this.dice.pick(propertyNames?.enum ?? ['g1']) as string;
      return { [key]: this.valueFor(additionalProperties, key), ...example };
    }
    const isSent = (name: string) =>
      required.includes(name) || (name in example ? example[name] !== null : this.dice.oneIn(3));
    const names = Object.keys(properties).filter(isSent);
    return Object.fromEntries(
      names.map((name) => [name, this.valueFor(properties[name], name, example[name])]),
    );
  }

  private listFor({ items = {}, minItems = 1 }: Schema, name: string, example: unknown): unknown[] {
    const isUsable = Array.isArray(example) && example.length > 0;
    const examples = isUsable ? example : Array.from({ length: Math.max(1, minItems) });
    return examples.map((each) => this.valueFor(items, name.replace(/s$/, ''), each));
  }
}

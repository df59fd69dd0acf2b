import { MOST_FIELDS, MOST_ITEMS, MOST_LEVELS, tooDeep, tooManyFields } from './form-limits';

const PERCENT = 0x25;
const PLUS = 0x2b;
const SPACE = 0x20;
const INDEX = /^\d+$/;

/** The value of each byte as a hexadecimal digit, or NaN. */
const HEX_DIGITS = Array.from({ length: 256 }, (_, byte) =>
  Number.parseInt(String.fromCharCode(byte), 16),
);
const digitOf = (byte = 0): number => HEX_DIGITS[byte] ?? NaN;

/** Never throws, as `decodeURIComponent` does: a stray `%` stays, and bad UTF-8 becomes U+FFFD. */
function decode(text: string): string {
  if (!/[%+]/.test(text)) return text;

  const bytes = Buffer.from(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const escaped = byte === PERCENT ? digitOf(bytes[at + 1]) * 16 + digitOf(bytes[at + 2]) : NaN;
    if (Number.isNaN(escaped)) {
      bytes[length++] = byte === PLUS ? SPACE : byte;
    } else {
      bytes[length++] = escaped;
      at += 2;
    }
  }
  return bytes.toString('utf8', 0, length);
}

/** `params[0][number]` as its three keys. A name that is not in that notation is one key. */
function keysOf(name: string): string[] {
  const opening = name.indexOf('[');
  if (opening < 1 || !name.endsWith(']')) return [name];

  const keys = [name.slice(0, opening), ...name.slice(opening + 1, -1).split('][', MOST_LEVELS)];
  if (keys.length > MOST_LEVELS) throw tooDeep();
  return keys;
}

/** All that a form has under one name. An index only orders items, so a huge one costs nothing. */
class Field {
  private readonly texts: string[] = [];
  private parts: Map<string, Field> | undefined;
  private isList = false;

  /** `form` is shared by all the fields of one form. */
  constructor(private readonly form = { fields: 0 }) {
    if (++form.fields > MOST_FIELDS) throw tooManyFields();
  }

  add(keys: string[], text: string, level = 0): void {
    const key = keys[level];
    if (key === undefined || (key === '' && level === keys.length - 1)) {
      this.isList ||= key === '';
      this.texts.push(text);
    } else if (!(key in Object.prototype)) {
      this.partAt(key || '0').add(keys, text, level + 1);
    }
    if (this.texts.length + (this.parts?.size ?? 0) > MOST_ITEMS) throw tooManyFields();
  }

  private partAt(key: string): Field {
    this.parts ??= new Map();
    const part = this.parts.get(key) ?? new Field(this.form);
    this.parts.set(key, part);
    return part;
  }

  toObject(): Record<string, unknown> {
    const object: Record<string, unknown> = {};
    for (const [key, part] of this.parts ?? []) object[key] = part.toValue();
    return object;
  }

  private toValue(): unknown {
    const { texts } = this;
    if (!this.parts) return this.isList || texts.length > 1 ? texts : texts[0];

    const parts = [...this.parts];
    if (!parts.every(([key]) => INDEX.test(key))) {
      return texts.length > 0 ? [this.toObject(), ...texts] : this.toObject();
    }
    parts.sort(([one], [other]) => Number(one) - Number(other));
    return [...parts.map(([, part]) => part.toValue()), ...texts];
  }
}

/**
 * Reads bracket notation in one pass. Anyone may send a form, and `qs` can spend most of a second
 * on one that is within these limits.
 */
export function parseForm(text: string): Record<string, unknown> {
  const pairs = text.split('&', MOST_FIELDS + 1);
  if (pairs.length > MOST_FIELDS) throw tooManyFields();

  const form = new Field();
  for (const pair of pairs) {
    const [name = ''] = pair.split('=', 1);
    if (name) form.add(keysOf(decode(name)), decode(pair.slice(name.length + 1)));
  }
  return form.toObject();
}

import fc from 'fast-check';

/** How hard the fuzzing tests try. `FUZZ_RUNS` multiplies every count, and `FUZZ_SEED` varies them. */
export const FUZZ = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  depth: Number(process.env.FUZZ_RUNS ?? 1),
  isDeep: Number(process.env.FUZZ_RUNS) > 1,
};

/** Seeded choices that are made one at a time, so that each may depend on an earlier answer. */
export class Dice {
  private readonly rolls: Iterator<number>;

  constructor(seed = FUZZ.seed) {
    this.rolls = Dice.rollsOf(seed);
  }

  private static *rollsOf(seed: number): Generator<number> {
    const roll = fc.noBias(fc.nat());
    for (let batch = 0; ; batch++)
      yield* fc.sample(roll, { seed: seed * 100_003 + batch, numRuns: 500 });
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + (this.rolls.next().value % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, Math.max(0, items.length - 1))];
  }
}

const EDGE_BYTES = [0x00, 0x01, 0x7f, 0x80, 0xff];

/** The bytes cut short, or with a stretch overwritten, dropped or repeated. */
export function damageBytes(dice: Dice, original: Uint8Array): Buffer {
  const bytes = Buffer.from(original);
  const start = dice.between(0, bytes.length);
  const end = Math.min(bytes.length, start + dice.pick([1, 2, 4, 40]));
  return dice.pick([
    () => bytes.subarray(0, start),
    () => bytes.fill(dice.pick(EDGE_BYTES), start, end),
    () => bytes.fill(dice.between(0, 255), start, end),
    () => Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]),
    () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(start)]),
  ])();
}

export const AWKWARD_NUMBERS = [
  ...'0 -0 -1 0.5 1e3 1e999 0x10 NaN Infinity １２ 32768 999999 1000000 1000000000'.split(' '),
  ...[2n ** 31n, 2n ** 53n, 2n ** 63n].flatMap((edge) => [String(edge - 1n), String(edge)]),
  '9'.repeat(400),
];

export const AWKWARD_SUMS = [
  ...'0 0.00 0.001 0.01 -0.01 1. .5 1,000 ¥1 99999.99 9999999.99 10000000.00'.split(' '),
  ...'21474836.47 21474836.48 999999999.99 9999999999999.99 99999999999999'.split(' '),
];

export const AWKWARD_DAYS = [
  ...'0000-01-01 0001-01-01 1000-01-01 1899-12-31 1969-12-31 2027-02-30 2027-13-01'.split(' '),
  ...'2028-02-29 2999-12-31 9999-12-31 10000-01-01 2000-01 2999-12 20270230 长期'.split(' '),
];

export const AWKWARD_TEXTS = [
  ...['', ' ', '\u3000', '\0', 'a\0b', '\ud800', 'a\udc00', '\u200b', '\u202e', '\uffff', '\u0301'],
  ...['a\r\nb: c', '\t', '%', "%_'\\", '\\', '"', '{"a",}', '(', '[a-', '.*+?', '$&$`', '%E0%A4'],
  ...['__proto__', 'constructor', 'toString', 'null', '../..', '/', '//shop.invalid', 'ﷺ', 'İß'],
  ...['<script>alert(1)</script>', '"><img src=x onerror=alert(1)>', '=1+1', 'javascript:alert(1)'],
  ...['𠮷', 'a😀', '长行重乐', '1 ', 'a,b;c', 'https://shop.invalid/'],
];

/** Money in the program: a whole number of fen. */
export type Fen = number;

/** Money on the wire: yuan with two decimals, such as `"19.90"`. */
export type Yuan = string;

const YUAN = /^(-?)(\d{1,13})(?:\.(\d*))?$/;

export function toYuan(fen: Fen): Yuan {
  if (fen < 0) return `-${toYuan(-fen)}`;
  const odd = fen % 100;
  return `${(fen - odd) / 100}${odd < 10 ? '.0' : '.'}${odd}`;
}

/** Drops what is past the fen. Works on the digits, since `Math.floor(19.9 * 100)` is 1989. */
export function parseYuan(text: string): Fen | undefined {
  const match = YUAN.exec(text);
  if (!match) return undefined;

  const [, sign, whole = '', decimals = ''] = match;
  const fen = Number(whole + decimals.padEnd(2, '0').slice(0, 2));
  return sign && fen > 0 ? -fen : fen;
}

const TYPED = /^(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d{1,2}0*)?$/;

/** Reads a sum as people type it, such as `¥1,200.50` or `１０。５元`, to the fen and no further. */
export function parseTypedYuan(typed: string): Fen | undefined {
  const halfWidth = typed.normalize('NFKC').replace('。', '.');
  const sum = halfWidth.trim().replace(/^¥ ?| ?元$/g, '');
  return TYPED.test(sum) ? parseYuan(sum.replaceAll(',', '')) : undefined;
}

/** For text that is known to be money, such as the server's own answers. */
export function toFen(yuan: Yuan): Fen {
  const fen = parseYuan(yuan);
  if (fen === undefined) throw new RangeError(`Not a sum of yuan: ${yuan}`);
  return fen;
}

/** Writes a sum for people: `¥1,234.50`. */
export function displayYuan(yuan: Yuan): string {
  const grouped = yuan.replace('-', '').replace(/\B(?=(\d{3})+\.)/g, ',');
  return `${yuan.startsWith('-') ? '-' : ''}¥${grouped}`;
}

export const displayFen = (fen: Fen): string => displayYuan(toYuan(fen));

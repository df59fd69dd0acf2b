import { hanOf, type Difference, type Judgement, type Matcher } from '../goods-match';
import type { ListRow } from '../purchase-list-file';
import type { Pool, PoolGoods } from './pool';
import { ofPossibleMakers } from './possible-makers';

export interface Judged {
  goods: PoolGoods;
  differences: Difference[];
}

/** What a row's words say, apart from its codes. */
export interface TextVerdict {
  fits: PoolGoods[];
  /** Best first. Most rows need none, so they are judged on demand. */
  near: () => Judged[];
}

export interface Judges {
  matcher: Matcher;
  pool: Pool;
}

/** Counting in cases does not make the goods others. The row gets a notice for it. */
export const apartFromUnit = (differences: Difference[]): Difference[] =>
  differences.filter((difference) => difference !== 'unit');

export function conflictsOf(row: ListRow, goods: PoolGoods, { matcher }: Judges): Difference[] {
  return apartFromUnit(matcher.conflictsWith(row, goods));
}

/** The row's unit chooses among goods, but does not rule them all out. */
function judgeAmong(row: ListRow, alike: PoolGoods[], matcher: Matcher): Judgement<PoolGoods> {
  const judgement = matcher.matchAmong(row, alike);
  const hangsOnUnit =
    judgement.fits.length === 0 &&
    judgement.near.some(({ differences }) => differences.join() === 'unit');
  return hangsOnUnit ? matcher.matchAmong({ ...row, unit: '' }, alike) : judgement;
}

function judgeInFull(row: ListRow, judges: Judges): Judgement<PoolGoods> {
  const alike = judges.pool.byText(row);
  if (row.name) return judgeAmong(row, alike, judges.matcher);
  // One approval number covers many goods, so alone it identifies none.
  const near = alike.map((goods) => ({ goods, differences: conflictsOf(row, goods, judges) }));
  return { fits: [], near };
}

/** A common drug has hundreds of makers, and a row that names one is mostly settled without the rest. */
function quickFits(row: ListRow, { pool, matcher }: Judges): PoolGoods[] | undefined {
  const possible = row.name ? ofPossibleMakers(row, pool) : undefined;
  if (!possible) return undefined;
  const { fits } = judgeAmong(row, possible, matcher);
  // Other makers' goods may cast doubt on a brand that the row adds, or on a salt that it drops.
  const isSettled = fits.length > 0 && fits.every(({ name }) => hanOf(name) === hanOf(row.name));
  return isSettled ? fits : undefined;
}

export function judgeText(row: ListRow, judges: Judges): TextVerdict {
  let judgement: Judgement<PoolGoods> | undefined;
  const inFull = (): Judgement<PoolGoods> => (judgement ??= judgeInFull(row, judges));
  return { fits: quickFits(row, judges) ?? inFull().fits, near: () => inFull().near };
}

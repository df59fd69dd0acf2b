import { synonymsIn, wordsIn } from '../text';

export const MASS = 'μg';
export const VOLUME = 'μl';
export const LENGTH = 'μm';
const ACTIVITY = 'iu';
export const PERCENT = '%';
/** The dimension of a number without a unit. */
export const BARE = '';

/** Micrograms in a gram, and microlitres in a litre. */
export const GRAM = 1e6;
export const MILLILITRE = 1e3;

const MEASURES: [dimension: string, factor: number, spellings: string][] = [
  [MASS, 1, 'μg ug mcg 微克'],
  [MASS, 1e3, 'mg 毫克'],
  [MASS, GRAM, 'g 克'],
  [MASS, 500 * GRAM, '斤'],
  [MASS, 1000 * GRAM, 'kg 千克 公斤'],
  [VOLUME, 1, 'μl ul 微升'],
  [VOLUME, MILLILITRE, 'ml cc 毫升'],
  [VOLUME, 1000 * MILLILITRE, 'l 升'],
  [LENGTH, 1e3, 'mm 毫米'],
  [LENGTH, 1e4, 'cm 厘米 公分'],
  [LENGTH, 1e6, 'm 米'],
  [ACTIVITY, 1, 'iu u 单位 国际单位'],
  [ACTIVITY, 1e6, 'miu'],
  [PERCENT, 1, '%'],
  ['h', 1, 'h 小时'],
  ['mmol', 1, 'mmol 毫摩尔'],
  ['号', 1, '号 #'],
  ['层', 1, '层'],
  ['头', 1, '头'],
];

export const MEASURE_UNITS = new Map(
  MEASURES.flatMap(([dimension, factor, spellings]) =>
    wordsIn(spellings).map((spelling) => [spelling, { dimension, factor }] as const),
  ),
);

/** `24s` and `*24` count pieces without saying of what. */
export const ANY_PIECE = '';
export const BLISTER = '板';

/** Each spelling with its family, from the innermost to the outermost. */
export const COUNT_UNITS = synonymsIn(`
  =s=t=tab=tabs=cap=caps=pcs 片=粒=丸=枚=贴=只=个=颗=块=张=根=条=锭=对=副=双=套=人份=测试 揿=喷=吸=掀=泡 卷
  板 支=瓶=管 袋=包=小袋=小包 罐=听 桶 台 盒=小盒 件=箱`);

export const CONTAINERS = new Set(wordsIn('支 袋 罐 桶'));

export const familyOf = (unit: string): string => COUNT_UNITS.get(unit) ?? unit;

/** Rounds away the binary error of a product, so that equal decimals are equal numbers. */
export const exactly = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(14));

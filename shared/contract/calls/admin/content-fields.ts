import * as z from 'zod';
import { flag, text, wholeNumber, withDefault } from '../fields';
import { image, link } from './fields';

export const CONTENT_RIGHTS = { read: 'content.edit', write: 'content.edit' } as const;

/** Whether the shop shows a record now, and if not, why. */
export const SHOWING_LABELS = {
  running: '展示中',
  waiting: '未开始',
  ended: '已结束',
  off: '未发布',
} as const;

export type Showing = keyof typeof SHOWING_LABELS;

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

export const orEmpty = (schema: z.ZodString): ReturnType<typeof withDefault<string, string>> =>
  withDefault(schema, '');

export const optionalImage = (label: string): ReturnType<typeof orEmpty> => orEmpty(image(label));

/** An activity that is not open yet has no link, or `*`, or `*#` and a message for the buyer. */
export const activityLink = orEmpty(
  text('链接', 500).refine(
    (value) => /^(\*|$)/.test(value) || link('链接').safeParse(value).success,
    '链接须以 /、http://、https:// 或 *# 开头，也可以留空',
  ),
);

export const positionField = withDefault(wholeNumber('排序', 0, 9999), 0);

/** What staff put in order and can take off the site. */
export const listedFields = { position: positionField, is_published: flag('发布') };
export const listedRow = { position: z.number(), is_published: z.boolean() };

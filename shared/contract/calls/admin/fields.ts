import * as z from 'zod';
import { LIMITS } from '../../limits';
import { isLocalPath } from '../../paths';
import { parseTypedYuan } from '../../money';
import { oneOf, optional, paging, text, wholeNumber, withDefault } from '../fields';

type Defaulted<Output, Input> = ReturnType<typeof withDefault<Output, Input>>;

/** A form leaves out what is empty, and these say what that stands for. */
export const orNull = <Output, Input>(
  schema: z.ZodType<Output, Input>,
): Defaulted<Output | null, Input> => withDefault<Output | null, Input>(schema, null);

export const optionalText = (label: string, maxLength: number): Defaulted<string, string> =>
  withDefault(text(label, maxLength), '');

export function listOf<Output, Input>(
  label: string,
  item: z.ZodType<Output, Input>,
  maxLength: number,
): Defaulted<Output[], Input[]> {
  const list = z
    .array(item, { error: `${label}的格式有误` })
    .max(maxLength, `${label}最多 ${maxLength} 项`);
  return withDefault(list, []);
}

/** Typed as `2027-06-30T09:00` in business time, or sent back as it was read. */
export function moment(label: string): z.ZodType<Date, string> {
  const error = `${label}须为日期和时间`;
  return z.iso
    .datetime({ local: true, offset: true, error })
    .regex(/^[12]/, error)
    .transform((value) => new Date(/(Z|[+-]\d\d:\d\d)$/.test(value) ? value : `${value}+08:00`));
}

/** A path on this site or an http(s) address, so never `javascript:`. */
export function link(label: string): z.ZodString {
  const isLink = (value: string): boolean =>
    isLocalPath(value) || (/^https?:\/\//i.test(value) && URL.canParse(value));
  return text(label, 500).refine(isLink, `${label}须以 /、http:// 或 https:// 开头`);
}

/** A picture on this site, as the upload call gives it. Pages load nothing from other hosts. */
export function image(label: string): z.ZodString {
  const isOwn = (value: string): boolean => isLocalPath(value) || value.startsWith('data:image/');
  return text(label, 20_000).refine(isOwn, `${label}须为本站上传的图片`);
}

export const newPassword = z
  .string({ error: '请填写密码' })
  .min(10, '密码至少 10 位')
  .max(200, '密码最多 200 位');

export const newUsername = text('用户名', 32).regex(
  /^[\w.@-]{3,}$/,
  '用户名须为 3 至 32 位字母、数字或 _ . @ -',
);

export const file = z.instanceof(File, { error: '请选择文件' });

/** The fingerprint of a record as it was read, which tells when someone else has changed it. */
export const version = text('记录版本', 64);

const listing = {
  page: paging.page,
  page_size: withDefault(wholeNumber('每页条数', 1, LIMITS.exportPageSize), LIMITS.defaultPageSize),
  order: optional(oneOf('排序方向', ['asc', 'desc'])),
  keywords: optional(text('搜索词', LIMITS.keywordLength)),
};

type ListShape<Sort extends string> = typeof listing & {
  sort: ReturnType<typeof optional<Sort, Sort>>;
};

/** What every list of the back office takes. Extend it with the list's own filters. */
export function listInput<const Sort extends string>(
  sorts: readonly Sort[],
): z.ZodObject<ListShape<Sort>> {
  return z.object({ ...listing, sort: optional(oneOf('排序', sorts)) });
}

/** A sum as staff type it, such as `¥1,200.50` or `１０元`. A digit past the fen is a slip. */
export function typedMoney(label: string): z.ZodType<number, string> {
  const error = `${label}须为数字，最多两位小数，如 19.90`;
  return z
    .string({ error })
    .describe('Yuan, not negative, such as 19.90')
    .transform(parseTypedYuan)
    .pipe(z.number({ error }));
}

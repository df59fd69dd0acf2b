import * as z from 'zod';
import { requiredText } from './fields';

const MOBILE = /^1[3-9]\d{9}$/;
const MOBILE_OR_LANDLINE = /^(1[3-9]\d{9}|0?\d{2,3}-\d{7,8})$/;

const typedNumber = (label: string): z.ZodString =>
  requiredText(label, 30)
    .normalize('NFKC')
    .overwrite((number) => number.replaceAll(' ', ''));

export const mobile = (label: string): z.ZodString =>
  typedNumber(label).regex(MOBILE, `${label}须为 13 至 19 开头的 11 位数字`);

export const phone = (label: string): z.ZodString =>
  typedNumber(label).regex(
    MOBILE_OR_LANDLINE,
    `${label}须为 11 位手机号，或如 028-12345678 的座机号`,
  );

const NO_REGION = '请选择省份、城市和区县';

/** As `RegionPicker` writes it. No list is consulted, since places are renamed every year. */
export const region = z
  .string({ error: NO_REGION })
  .trim()
  .overwrite((names) => names.replace(/\s+/g, ' '))
  .max(60, '所在地区最多 60 个字')
  .regex(/^\p{Script=Han}+( [^\s\0]+){2}$/u, NO_REGION);

export const addressForm = z.object({
  recipient: requiredText('收货人', 30),
  phone: phone('收货电话'),
  region,
  street: requiredText('详细地址', 120),
});

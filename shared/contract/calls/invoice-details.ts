import * as z from 'zod';
import { creditCodeFault } from '../credit-code';
import { INVOICE_TYPES } from '../payment-terms';
import { requiredText, text, withDefault } from './fields';

const EMAIL = /^[\w-]+(\.[\w-]+)*@[\w-]+(\.[\w-]+)+$/;

export const creditCode = (label: string): z.ZodString =>
  requiredText(label, 30)
    .normalize('NFKC')
    .overwrite((code) => code.replaceAll(' ', '').toUpperCase())
    .superRefine((code, context) => {
      const fault = creditCodeFault(code);
      if (fault) context.addIssue(label + fault);
    });

export const email = (label: string): z.ZodString =>
  text(label, 100).normalize('NFKC').regex(EMAIL, `${label}须为邮箱地址，如 name@example.com`);

/** The title is not asked for: an invoice for drugs names the company that bought them. */
export const invoiceForm = z.object(
  {
    type: z.enum(INVOICE_TYPES, { error: '请选择发票类型' }),
    tax_number: creditCode('纳税人识别号'),
    email: withDefault(email('收票邮箱'), ''),
    address_phone: withDefault(text('注册地址及电话', 150), ''),
    bank_account: withDefault(text('开户行及账号', 150), ''),
  },
  { error: '发票信息不完整' },
);

export const invoiceDetailsSchema = z.object({
  type: z.enum(INVOICE_TYPES),
  title: z.string(),
  tax_number: z.string(),
  email: z.string(),
  address_phone: z.string(),
  bank_account: z.string(),
});

export type InvoiceDetails = z.infer<typeof invoiceDetailsSchema>;

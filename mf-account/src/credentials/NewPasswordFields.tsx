import type { ReactNode } from 'react';
import * as z from 'zod';
import { TextField } from './TextField';

interface TypedTwice {
  password: string;
  confirmation: string;
}

export const BLANK_PASSWORDS: TypedTwice = { password: '', confirmation: '' };

/** Extend a form's schema with it, and check the result with `isTypedTwice`. */
export const CONFIRMATION = { confirmation: z.string() };

export const isTypedTwice = z.refine<TypedTwice>(
  ({ password, confirmation }) => password === confirmation,
  { path: ['confirmation'], error: '两次输入的密码不一致', when: () => true },
);

interface NewPasswordFieldsProps {
  label: string;
  hint?: string;
}

export function NewPasswordFields({
  label,
  hint = '至少 10 位',
}: NewPasswordFieldsProps): ReactNode {
  const secret = { type: 'password', autoComplete: 'new-password' };
  return (
    <>
      <TextField name="password" label={label} hint={hint} {...secret} />
      <TextField name="confirmation" label={`确认${label}`} {...secret} />
    </>
  );
}

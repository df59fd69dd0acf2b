import { zodResolver } from '@hookform/resolvers/zod';
import { accountForm, paths, type Registration } from '@yaohang/shared/contract';
import { Checkbox, Choice, color, fontSize } from '@yaohang/shared/ui';
import { useEffect, useId, type ReactNode } from 'react';
import { useForm, useFormContext } from 'react-hook-form';
import { styled } from 'styled-components';
import type * as z from 'zod';
import { CodeField } from '../credentials/CodeField';
import { CredentialsForm } from '../credentials/CredentialsForm';
import { keptFields, useKeeping } from '../credentials/kept-fields';
import {
  BLANK_PASSWORDS,
  CONFIRMATION,
  isTypedTwice,
  NewPasswordFields,
} from '../credentials/NewPasswordFields';
import { TextField, useFieldError, UsernameField } from '../credentials/TextField';
import { TextLink } from '../credentials/TextLink';
import { MoreLink } from '../layout/blocks';
import { usePhoneCheck, useSaveAccount } from './api';

const KEPT_AS = 'account';

const schema = accountForm.extend(CONFIRMATION).check(isTypedTwice);

function Agreement(): ReactNode {
  const { register } = useFormContext();
  const error = useFieldError('is_agreed');
  const errorId = useId();
  return (
    <div>
      <Choice>
        <Checkbox
          {...register('is_agreed')}
          aria-invalid={Boolean(error)}
          aria-describedby={error && errorId}
        />
        <span>
          我已阅读并同意
          <TextLink to={paths.userAgreement} target="_blank">
            《用户协议》
          </TextLink>
        </span>
      </Choice>
      {error && (
        <Problem id={errorId} role="alert">
          {error}
        </Problem>
      )}
    </div>
  );
}

interface AccountStepProps {
  registration: Registration;
  reread: () => Promise<unknown>;
  onDone: () => void;
}

export function AccountStep({ registration, reread, onDone }: AccountStepProps): ReactNode {
  const draft = registration.draft?.is_done ? null : registration.draft;
  const [saveAccount] = useSaveAccount();
  const blank = { phone: draft?.phone ?? '', code: '', username: draft?.username ?? '' };
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: keptFields(KEPT_AS, { ...blank, ...BLANK_PASSWORDS, is_agreed: draft !== null }),
  });
  useKeeping(KEPT_AS, form);

  const typedPhone = form.watch('phone');
  const phone = accountForm.shape.phone.safeParse(typedPhone).data;
  const { currentData: check } = usePhoneCheck({ value: phone ?? '' }, { skip: !phone });
  const hasCodes = registration.code_delivery !== 'none';
  const isProven = draft !== null && draft.is_phone_verified && draft.phone === phone;

  // The code's field is hidden then, so what it held must not be checked or sent.
  useEffect(() => {
    if (isProven) form.setValue('code', '');
  }, [isProven, form]);

  function phoneHint(): string | undefined {
    if (isProven) return '该手机号已验证';
    return phone && check?.is_registered
      ? '该手机号已注册过账号，可以直接登录，也可以继续为另一家单位注册'
      : undefined;
  }

  /** A refusal may mean that the proof has lapsed, so the draft is read again either way. */
  async function send({
    phone,
    code,
    username,
    password,
    is_agreed,
  }: z.output<typeof schema>): Promise<{ error?: unknown }> {
    const result = await saveAccount({ phone, code, username, password, is_agreed });
    await reread();
    return result;
  }

  return (
    <CredentialsForm
      form={form}
      send={send}
      onDone={onDone}
      submitLabel="下一步"
      otherAction={<MoreLink to={paths.login()}>已有账号，去登录</MoreLink>}
    >
      <TextField
        name="phone"
        label="手机号"
        hint={phoneHint()}
        type="tel"
        autoComplete="tel-national"
      />
      {hasCodes && !isProven && <CodeField purpose="register" phone={typedPhone} />}
      <UsernameField hint="用于登录，3 至 32 位字母、数字或 _ . @ -" />
      <NewPasswordFields
        label="密码"
        hint={draft ? '密码不会保留在页面上，请再输入一次' : undefined}
      />
      <Agreement />
    </CredentialsForm>
  );
}

const Problem = styled.p`
  color: ${color.red};
  font-size: ${fontSize.xs};
`;

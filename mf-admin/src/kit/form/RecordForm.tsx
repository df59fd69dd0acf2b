import type { FieldErrors, OutputOf } from '@yaohang/shared/contract';
import { Button, Callout, Field } from '@yaohang/shared/ui';
import { useEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { styled } from 'styled-components';
import type { WriteCall } from '../calls';
import { ChangeList } from '../ChangeList';
import { Actions, Stack } from '../Section';
import { FieldControl } from './FieldControl';
import { FieldGrid } from './FieldGrid';
import type { FormField, FormValues } from './types';
import { useLeaveWarning } from './use-leave-warning';
import { useSubmit } from './use-submit';

export interface RecordFormProps<Name extends WriteCall> {
  call: Name;
  fields: FormField[];
  /** The fields' first values, and what is sent besides them, such as `id` and `version`. */
  values?: object;
  /** The record as it stands now, where `values` is kept as it was first read. */
  latest?: object;
  submitLabel?: string;
  /** Shown under the fields and given what they hold, as for a preview. */
  footer?: (values: FormValues) => ReactNode;
  onSaved: (answer: OutputOf<Name>) => void;
  onCancel?: () => void;
  onDirtyChange?: (isDirty: boolean) => void;
  /** Told why the form was refused, and undefined once it is sent again. */
  onRefusalChange?: (message: string | undefined, errors?: FieldErrors) => void;
}

/** Of a whole row, a form sends only its own fields and what names the record. */
function startingValues(fields: FormField[], values: FormValues): FormValues {
  const sent = ['id', 'ids', 'version', ...fields.map((field) => field.name)];
  const isSent = ([name]: [string, unknown]): boolean =>
    sent.includes(name) || name.endsWith('_id');
  const unticked = fields
    .filter((field) => field.type === 'checkbox')
    .map(({ name }) => [name, false] as const);
  return Object.fromEntries([...unticked, ...Object.entries(values).filter(isSent)]);
}

/** The back office's one form. The server's schema is the only validation, so the two agree. */
export function RecordForm<Name extends WriteCall>(props: RecordFormProps<Name>): ReactNode {
  const {
    call,
    fields,
    values = {},
    submitLabel = '保存',
    footer,
    onSaved,
    onCancel,
    onDirtyChange,
    onRefusalChange,
  } = props;
  const form = useForm<FormValues>({ defaultValues: startingValues(fields, values as FormValues) });
  const { submit, isSaving, setback } = useSubmit(call, form, fields, {
    onSaved,
    onSetback: (latest) => onRefusalChange?.(latest?.message, latest?.errors),
  });
  const { isDirty, dirtyFields } = form.formState;
  const element = useRef<HTMLFormElement>(null);

  useLeaveWarning(isDirty);
  useEffect(() => onDirtyChange?.(isDirty), [isDirty, onDirtyChange]);
  useEffect(() => {
    if (!setback) return;
    const mistaken = element.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (mistaken) mistaken.focus();
    else element.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [setback]);

  /** The refusal has refreshed the record, so a field left alone here takes the other's change. */
  function saveOnLatest(): void {
    const latest = Object.entries(startingValues(fields, (props.latest ?? values) as FormValues));
    void submit(Object.fromEntries(latest.filter(([name]) => !(name in dirtyFields))));
  }

  function handleSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    // React passes a dialog's events up to the form that it was opened from.
    event.stopPropagation();
    void submit();
  }

  return (
    <Stack as="form" ref={element} noValidate onSubmit={handleSubmit}>
      <FieldGrid>
        {fields.map((field) => (
          <div key={field.name} data-wide={field.wide} data-required={field.required}>
            <Controller
              name={field.name}
              control={form.control}
              render={({ field: { value, onChange }, fieldState }) => (
                <Field label={field.label} hint={field.hint} error={fieldState.error?.message}>
                  {(labelling) => (
                    <FieldControl field={field} control={{ ...labelling, value, onChange }} />
                  )}
                </Field>
              )}
            />
          </div>
        ))}
      </FieldGrid>
      {footer?.(form.watch())}
      {setback && (
        <Callout tone="error">
          {setback.message}
          {setback.conflict && <ChangeList changes={setback.conflict.changes} />}
        </Callout>
      )}
      <Buttons>
        {onCancel && <Button onClick={onCancel}>取消</Button>}
        {setback?.conflict ? (
          <Button $variant="primary" aria-busy={isSaving} onClick={saveOnLatest}>
            合并保存（同一项以我的为准）
          </Button>
        ) : (
          <Button type="submit" $variant="primary" aria-busy={isSaving}>
            {submitLabel}
          </Button>
        )}
      </Buttons>
    </Stack>
  );
}

const Buttons = styled(Actions)`
  justify-content: flex-end;
`;

import type { FieldErrors } from '@yaohang/shared/contract';
import { Field } from '@yaohang/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FieldControl } from '../../kit/form/FieldControl';
import { FieldGrid } from '../../kit/form/FieldGrid';
import type { FormField, FormValues } from '../../kit';

interface PartFieldsProps {
  fields: FormField[];
  values: object;
  errors: FieldErrors;
  onChange: (changes: FormValues) => void;
}

/** The fields of a block, or of one item in it. */
export function PartFields({ fields, values, errors, onChange }: PartFieldsProps): ReactNode {
  function drawField(field: FormField): ReactNode {
    const { name, label, hint, wide, required } = field;
    const value = (values as FormValues)[name];
    const change = (next: unknown): void => onChange({ [name]: next });

    return (
      <div key={name} data-wide={wide} data-required={required}>
        <Field label={label} hint={hint} error={errors[name]?.[0]}>
          {(labelling) => (
            <FieldControl field={field} control={{ ...labelling, value, onChange: change }} />
          )}
        </Field>
      </div>
    );
  }

  return <Grid>{fields.map(drawField)}</Grid>;
}

const Grid = styled(FieldGrid)`
  flex: 1;
`;

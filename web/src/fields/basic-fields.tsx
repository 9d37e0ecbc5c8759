import { Checkbox, NativeSelect, NumberInput, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useField } from '../forms/form-context';

export interface FieldProps {
  /** The value's path in the form, which is also its path in the request. */
  name: string;
  label: string;
  description?: ReactNode;
  placeholder?: string;
  required?: boolean;
}

/** One line of text. It is null while empty, unless it is required. */
export function TextField({ name, ...props }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<string | null>(name, props.required);
  return (
    <TextInput
      {...props}
      autoComplete="off"
      value={value ?? ''}
      onChange={({ target }) => onChange(props.required ? target.value : target.value || null)}
      error={error}
    />
  );
}

export interface NumberFieldProps extends FieldProps {
  min?: number;
  max?: number;
  allowDecimal?: boolean;
}

/** A number, or null while empty. */
export function NumberField({ name, ...props }: NumberFieldProps): ReactNode {
  const { value, onChange, error } = useField<number | null>(name, props.required);
  return (
    <NumberInput
      allowDecimal={false}
      {...props}
      value={value ?? ''}
      onValueChange={({ floatValue }) => onChange(floatValue ?? null)}
      error={error}
    />
  );
}

export function CheckboxField({ name, ...props }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<boolean>(name);
  return (
    <Checkbox
      {...props}
      checked={value}
      onChange={({ target }) => onChange(target.checked)}
      error={error}
    />
  );
}

export interface SelectFieldProps extends FieldProps {
  /** The label of each value. The empty value stands for null. */
  options: Record<string, string>;
}

export function SelectField({ name, options, ...props }: SelectFieldProps): ReactNode {
  const { value, onChange, error } = useField<string | null>(name, props.required);
  return (
    <NativeSelect
      {...props}
      data={Object.entries(options).map(([value, label]) => ({ value, label }))}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
      error={error}
    />
  );
}

/** A list of short texts, each ended with Enter. */
export function TextsField({ name, ...props }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<string[]>(name);
  return <TagsInput {...props} splitChars={[]} value={value} onChange={onChange} error={error} />;
}

import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldProps } from '../../fields/basic-fields';
import { useField } from '../../forms/form-context';

/** A key, which a password manager may fill in. Its form must list it among its `secrets`. */
export function KeyField({ name, ...props }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<string>(name, props.required);
  return (
    <TextInput
      type="password"
      autoComplete="current-password"
      placeholder="qk_…"
      {...props}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      error={error}
    />
  );
}

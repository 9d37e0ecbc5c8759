import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { problemOf } from '../api/api-error';
import { useField } from '../forms/form-context';
import { describeReading } from '../text/describe-reading';
import type { FieldProps } from './basic-fields';
import { dateReadingQuery } from './date-reading';

const PAUSE_MS = 300;

/** A date in the story, typed in any form, with how the service reads it. It is null while empty. */
export function DateField({ name, description, ...props }: FieldProps): ReactNode {
  const { value, onChange, error } = useField<string | null>(name, props.required);
  const [text] = useDebouncedValue(value?.trim() ?? '', PAUSE_MS);
  const reading = useQuery({ ...dateReadingQuery(text), enabled: text !== '' });
  const misreading = problemOf(reading.error)?.errors?.[0]?.detail;
  return (
    <TextInput
      placeholder="1542, c. 896 BC…"
      {...props}
      autoComplete="off"
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
      description={
        <span aria-live="polite">{reading.data ? describeReading(reading.data) : description}</span>
      }
      error={error ?? misreading}
    />
  );
}

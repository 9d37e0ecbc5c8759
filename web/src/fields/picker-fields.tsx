import { Pill } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useField } from '../forms/form-context';
import { isReference, toSent } from '../forms/form-values';
import type { FieldProps } from './basic-fields';
import { Picker, type Picked } from './picker';
import type { PickerSourceOptions } from './picker-source';

export type PickerFieldProps = FieldProps & PickerSourceOptions;

/** One character, place or group. Its value is a `Picked`. */
export function PickerField({ name, ...props }: PickerFieldProps): ReactNode {
  const { value, onChange, error } = useField<Picked>(name, props.required);
  return <Picker {...props} value={value} onChange={onChange} error={explain(error, value)} />;
}

/** Several of them. Text that is typed but not picked is the list's last item, so it is not dropped unseen. */
export function PickerListField({ name, ...props }: PickerFieldProps): ReactNode {
  const { value, onChange, error } = useField<NonNullable<Picked>[]>(name);
  const records = value.filter(isReference);
  const typed = value.find((item) => typeof item === 'string') ?? null;
  return (
    <div>
      <Picker
        {...props}
        value={typed}
        onChange={(picked) => onChange(picked ? uniqBy([...records, picked], toSent) : records)}
        error={explain(error, typed)}
      />
      {records.length > 0 && (
        <Pill.Group mt="xs">
          {records.map((record) => (
            <Pill
              key={record.id}
              size="lg"
              withRemoveButton
              removeButtonProps={{
                'aria-label': `Remove ${record.name}`,
                'aria-hidden': false,
                tabIndex: 0,
              }}
              onRemove={() => onChange(value.filter((item) => item !== record))}
            >
              {record.name}
            </Pill>
          ))}
        </Pill.Group>
      )}
    </div>
  );
}

/** The service's refusal of an unknown name speaks of ids and slugs. */
function explain(error: string | undefined, value: Picked): string | undefined {
  return error?.includes('id or slug') && typeof value === 'string'
    ? `Nothing is picked for “${value}”. Choose from the list as you type.`
    : error;
}

import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useRead } from '../campaign/queries';
import { useParameter } from '../campaign/view';
import { Picker } from '../fields/picker';
import { isReference } from '../forms/form-values';
import classes from './filters.module.css';

const PATHS = {
  character: '/characters/{character}',
  place: '/places/{place}',
  group: '/groups/{group}',
} as const;

export interface RecordFilterProps {
  name: string;
  type: keyof typeof PATHS;
  label: string;
}

/** Filters a list by a character, place or group. The address has its slug, and the box its name. */
export function RecordFilter({ name, type, label }: RecordFilterProps): ReactNode {
  const [value, setValue] = useParameter(name);
  const [typed, setTyped] = useState<string | null>(null);
  const id = value ?? '';
  const { data } = useRead(
    PATHS[type],
    { path: { character: id, place: id, group: id }, query: { asOf: undefined } },
    { enabled: id !== '' },
  );
  return (
    <Picker
      className={classes.select}
      type={type}
      canAdd={false}
      label={label}
      placeholder="Any"
      value={typed ?? data ?? value ?? null}
      onChange={(picked) => {
        setTyped(typeof picked === 'string' ? picked : null);
        if (typeof picked !== 'string') setValue(isReference(picked) ? picked.slug : null);
      }}
      // Text that names nothing filters nothing, so it does not stay in the box.
      onBlurCapture={() => setTyped(null)}
    />
  );
}

/** Filters a list by a date. Half a date is often another one, so it applies on Enter or on leaving the box. */
export function DateFilter({ name, label }: Omit<RecordFilterProps, 'type'>): ReactNode {
  const [value = '', setValue] = useParameter(name);
  const [typed, setTyped] = useState<string | null>(null);
  const apply = (): void => {
    if (typed !== null) setValue(typed.trim());
  };
  return (
    <TextInput
      className={classes.select}
      label={label}
      placeholder="Any date"
      autoComplete="off"
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && apply()}
      onBlur={() => {
        apply();
        setTyped(null);
      }}
    />
  );
}

import { Combobox, TextInput, useCombobox, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference } from '../api/types';
import { SecretMark } from '../components/secret-mark';
import { toReference } from '../forms/form-values';
import { foldName } from '../text/fold-name';
import { usePickerSource, type PickerSourceOptions } from './picker-source';

/** A record, or text that names none yet. Text is sent as it is, so the service refuses it by name. */
export type Picked = Reference | string | null;

export interface PickerProps
  extends PickerSourceOptions, Omit<TextInputProps, 'type' | 'value' | 'onChange'> {
  value: Picked;
  onChange: (value: Picked) => void;
}

const [ADD, ADD_SECRET] = ['add', 'add-secret'];

/** Completes the name of a character, place or group, and can add a missing one. */
export function Picker(props: PickerProps): ReactNode {
  const { type, canAdd, newKind, value, onChange, ...input } = props;
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const typed = typeof value === 'string' ? value.trim() : '';
  const isSearching = combobox.dropdownOpened || typed !== '';
  const source = usePickerSource({ type, canAdd, newKind }, typed, isSearching);
  const namesakes = source.candidates.filter(({ name }) => foldName(name) === foldName(typed));
  const offersAdding = source.add && typed !== '' && source.isCurrent && namesakes.length === 0;

  const choose = (option: string): void => {
    const candidate = source.candidates.find(({ id }) => id === option);
    if (candidate) onChange(toReference(candidate));
    else source.add?.(typed, option === ADD_SECRET, onChange);
    combobox.closeDropdown();
  };

  return (
    <Combobox store={combobox} onOptionSubmit={choose}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          placeholder="Type a name"
          {...input}
          autoComplete="off"
          value={typeof value === 'string' ? value : (value?.name ?? '')}
          onChange={({ target }) => {
            onChange(target.value || null);
            combobox.resetSelectedOption();
            combobox.openDropdown();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => {
            combobox.closeDropdown();
            const [only, other] = namesakes;
            if (only && !other) onChange(toReference(only));
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={`Matching ${type}s`} mah="45vh" style={{ overflowY: 'auto' }}>
          {source.candidates.map((candidate) => (
            <Combobox.Option key={candidate.id} value={candidate.id}>
              {candidate.name} <small>{candidate.hint}</small> <SecretMark of={candidate} />
            </Combobox.Option>
          ))}
          {offersAdding && (
            <>
              <Combobox.Option value={ADD}>Add “{typed}”</Combobox.Option>
              <Combobox.Option value={ADD_SECRET}>Add “{typed}” as a secret</Combobox.Option>
            </>
          )}
          {source.candidates.length === 0 && !offersAdding && (
            <Combobox.Option value="" disabled>
              {source.error?.message ?? (source.isCurrent ? `No ${type} matches.` : 'Searching…')}
            </Combobox.Option>
          )}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}

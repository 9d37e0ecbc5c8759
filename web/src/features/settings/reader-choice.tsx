import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { FieldRow } from '../../fields/field-layout';
import { Picker, type Picked } from '../../fields/picker';
import { isId, type Sent } from '../../forms/form-values';

const ROLES = {
  storyteller: 'Everything, with your secrets',
  public: 'Only what a guest reads',
  watchers: 'Only what a Watcher reads',
  player: 'Only what one player reads',
};

export interface Reader {
  role: keyof typeof ROLES;
  character: Picked;
}

export const WHOLE: Reader = { role: 'storyteller', character: null };

/** The reader as the API's `as` names them. Null while a player's character is still to be picked. */
export function nameOfReader({ role, character }: Sent<Reader>): string | null {
  if (role !== 'player') return role;
  // Text that is only typed could name a role, such as the Storyteller.
  return character && isId(character) ? character : null;
}

export interface ReaderChoiceProps {
  label: string;
  value: Reader;
  onChange: (reader: Reader) => void;
  error?: string;
}

/** Chooses whose view of the campaign a copy holds. */
export function ReaderChoice({ label, value, onChange, error }: ReaderChoiceProps): ReactNode {
  const isPlayer = value.role === 'player';
  return (
    <FieldRow>
      <NativeSelect
        label={label}
        data={Object.entries(ROLES).map(([role, words]) => ({ value: role, label: words }))}
        value={value.role}
        onChange={({ target }) => onChange({ ...value, role: target.value as Reader['role'] })}
        error={!isPlayer && error}
      />
      {isPlayer && (
        <Picker
          type="character"
          canAdd={false}
          label="The player of"
          value={value.character}
          onChange={(character) => onChange({ ...value, character })}
          error={error}
        />
      )}
    </FieldRow>
  );
}

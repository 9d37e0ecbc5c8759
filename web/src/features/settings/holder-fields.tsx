import type { ReactNode } from 'react';
import { useIdentity } from '../../app/identity';
import { SelectField } from '../../fields/basic-fields';
import type { Picked } from '../../fields/picker';
import { PickerListField } from '../../fields/picker-fields';
import { useFormState } from '../../forms/form-context';
import { KEY_LIFETIMES } from './lifetimes';
import { ROLE_NAMES, ROLE_RIGHTS, type KeyRole } from './roles';

export interface HolderValues {
  role: KeyRole;
  characters: NonNullable<Picked>[];
}

/** The rights of a key, or of the key that an invite gives. */
export function HolderFields(): ReactNode {
  const { role } = useFormState<HolderValues>().values;
  return (
    <>
      <SelectField name="role" label="Role" options={ROLE_NAMES} description={ROLE_RIGHTS[role]} />
      {role === 'player' && (
        <PickerListField
          name="characters"
          type="character"
          label="Plays"
          description="With no character, they can only read."
        />
      )}
    </>
  );
}

/** The characters' field keeps its value while another role hides it. */
export function playedBy(values: { role: KeyRole; characters: string[] }): string[] {
  return values.role === 'player' ? values.characters : [];
}

export interface KeyLifetimeFieldProps {
  name: string;
  /** Options besides the usual ones. */
  others?: Record<string, string>;
}

/** A number of hours, or null for as long as the user's own key lasts. */
export function KeyLifetimeField({ name, others }: KeyLifetimeFieldProps): ReactNode {
  const longest = useIdentity().expiresAt ? 'As long as yours' : 'No end';
  const options = { ...KEY_LIFETIMES, '': longest, ...others };
  return <SelectField name={name} label="Access lasts" options={options} />;
}

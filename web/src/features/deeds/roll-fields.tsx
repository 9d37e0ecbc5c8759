import { TextInput } from '@mantine/core';
import { pickBy } from 'es-toolkit';
import { use, type ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { MoreFields } from '../../fields/field-layout';
import { isWithin } from '../../forms/field-errors';
import { useField, useFormState } from '../../forms/form-context';
import { PreviewedDeedContext } from './deed-preview';
import type { DeedValues } from './deed-values';
import type { Roll } from './step-dice';
import { nameRoll } from './verdict-words';

export const OWN_DICE = 'Use the dice that you rolled';

export interface RollFieldsProps {
  /** The rolls that the form's request made when it was last tried. Undefined until it is accepted. */
  rolls: object | undefined;
  /** The characters whom the rolls' names may mention. */
  people?: readonly Reference[];
}

/** The form's `rolls`: a box for each roll, for the faces that the table rolled. */
export function RollFields({ rolls, people }: RollFieldsProps): ReactNode {
  const { value, onChange, errors } = useField<DeedValues['rolls']>('rolls');
  const made = new Map(Object.entries((rolls ?? {}) as Record<string, Roll>));
  const names = [...new Set([...made.keys(), ...Object.keys(value)])];
  const change = (name: string, faces: string): void =>
    onChange(pickBy({ ...value, [name]: faces }, Boolean) as DeedValues['rolls']);
  if (names.length === 0) {
    return (
      <p className="faint" role="status">
        {rolls ? 'This calls for no dice.' : 'Fill in the rest, to see which dice it calls for.'}
      </p>
    );
  }
  return names.map((name) => (
    <TextInput
      key={name}
      label={nameRoll(name, people)}
      description={describeFaces(made.get(name)?.faces.length)}
      placeholder="Left empty, it is rolled for you"
      autoComplete="off"
      value={value[name] ?? ''}
      onChange={({ target }) => change(name, target.value.replace(/[^\d, ]/g, ''))}
      error={
        Object.entries(errors).find(([path]) => isWithin(path, `rolls.${name}`))?.[1] ??
        errors.rolls
      }
    />
  ));
}

/** The dice of the previewed deed, if it has any. */
export function PreviewedRollFields(): ReactNode {
  const deed = use(PreviewedDeedContext);
  const typed = useFormState<DeedValues>().values.rolls;
  const rolls = deed?.verdict?.rolls;
  if (Object.keys({ ...rolls, ...typed }).length === 0) return null;
  return (
    <MoreFields title={OWN_DICE}>
      <RollFields rolls={rolls} people={deed?.ages.map(({ character }) => character)} />
    </MoreFields>
  );
}

function describeFaces(count: number | undefined): string {
  if (count === undefined) return 'This roll is not needed now.';
  return count === 1 ? 'One die.' : `${count} dice, with spaces between.`;
}

import { TextInput } from '@mantine/core';
import { pickBy } from 'es-toolkit';
import { use, type ReactNode } from 'react';
import { MoreFields } from '../../fields/field-layout';
import { useField } from '../../forms/form-context';
import { PreviewedDeedContext } from './deed-preview';
import type { DeedValues } from './deed-values';
import type { Roll } from './step-dice';
import { nameRoll } from './verdict-words';

/** A box for each roll that the previewed verdict makes, for the faces that the table rolled. */
export function RollFields(): ReactNode {
  const deed = use(PreviewedDeedContext);
  const { value, onChange, errors } = useField<DeedValues['rolls']>('rolls');
  const made = new Map(Object.entries((deed?.verdict?.rolls ?? {}) as Record<string, Roll>));
  const names = [...new Set([...made.keys(), ...Object.keys(value)])];
  if (names.length === 0) return null;
  const people = deed?.ages.map(({ character }) => character);
  const change = (name: string, faces: string): void =>
    onChange(pickBy({ ...value, [name]: faces }, Boolean) as DeedValues['rolls']);
  return (
    <MoreFields title="Use the dice that you rolled">
      {names.map((name) => {
        const faces = made.get(name)?.faces;
        return (
          <TextInput
            key={name}
            label={nameRoll(name, people)}
            description={faces ? describeFaces(faces.length) : 'This roll is not needed now.'}
            placeholder={faces?.join(' ')}
            autoComplete="off"
            value={value[name] ?? ''}
            onChange={({ target }) => change(name, target.value.replace(/[^\d, ]/g, ''))}
            error={errors[`rolls.${name}`] ?? errors.rolls}
          />
        );
      })}
    </MoreFields>
  );
}

function describeFaces(count: number): string {
  return count === 1 ? 'One die.' : `${count} dice, with spaces between.`;
}

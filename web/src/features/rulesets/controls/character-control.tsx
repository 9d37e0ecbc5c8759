import { useState, type ReactNode } from 'react';
import { useRead } from '../../../campaign/queries';
import { Picker, type Picked } from '../../../fields/picker';
import { isReference } from '../../../forms/form-values';
import { inputPropsOf, type ControlProps } from './control';

/** Picks a character. The value is their slug, which a beheading's choices need and any input takes. */
export function CharacterControl(props: ControlProps): ReactNode {
  const { value, onChange } = props;
  const [picked, setPicked] = useState<Picked>(null);
  const isOwn = value === toValue(picked);
  const stored = useCharacter(isOwn ? undefined : value);
  const input = inputPropsOf(props);
  return (
    <Picker
      {...input}
      type="character"
      canAdd={false}
      error={
        input.error?.includes('id or slug') ? 'Choose from the list as you type.' : input.error
      }
      value={isOwn ? picked : stored}
      onChange={(next) => {
        setPicked(next);
        onChange(toValue(next));
      }}
    />
  );
}

/** The character whom a stored value names, or the value itself until they are known. */
export function useCharacter(value: unknown): Picked {
  const slug = typeof value === 'string' ? value : '';
  const { data } = useRead(
    '/characters/{character}',
    { path: { character: slug }, query: { asOf: undefined } },
    { enabled: slug !== '' },
  );
  return isReference(value) ? value : (data ?? (slug || null));
}

function toValue(picked: Picked): string | undefined {
  return isReference(picked) ? picked.slug : (picked ?? undefined);
}

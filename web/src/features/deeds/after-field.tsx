import { Button, NativeSelect } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useList, useRead } from '../../campaign/queries';
import { MoreFields } from '../../fields/field-layout';
import { Picker, type Picked } from '../../fields/picker';
import { useField } from '../../forms/form-context';
import { isReference } from '../../forms/form-values';
import { titleOf } from './deed-words';

/** The deed that this one must follow. `own` is this one's id, if it is stored. */
export function AfterField({ own }: { own?: string }): ReactNode {
  const { value, onChange, error } = useField<string | null>('after');
  const [person, setPerson] = useState<Picked>(null);
  const character = isReference(person) ? person.id : undefined;
  const [enabled, setEnabled] = useState(false);
  const query = { character, sort: '-date', asOf: undefined } as const;
  const list = useList('/deeds', { query }, { enabled });
  const chosen = useRead('/deeds/{deed}', { path: { deed: value ?? '' } }, { enabled: !!value });
  const deeds = uniqBy(
    [...(list.data?.items ?? []), ...(chosen.data ? [chosen.data] : [])],
    ({ id }) => id,
  );
  const options = deeds
    .filter(({ id }) => id !== own)
    .map((deed) => ({ value: deed.id, label: `${deed.date.label}: ${titleOf(deed)}` }));
  return (
    <MoreFields title="Its order among other deeds" onToggle={() => setEnabled(true)}>
      <NativeSelect
        label="It must come after"
        description="For when the dates alone do not tell which came first."
        data={[{ value: '', label: 'No deed in particular' }, ...options]}
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || null)}
        error={error ?? list.error?.message}
      />
      <Picker
        type="character"
        canAdd={false}
        label="Offer only the deeds of"
        value={person}
        onChange={setPerson}
      />
      {list.hasNextPage && (
        <Button
          variant="default"
          loading={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          Offer earlier deeds too
        </Button>
      )}
    </MoreFields>
  );
}

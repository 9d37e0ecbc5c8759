import { Button, Group, Stack } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useRead } from '../campaign/queries';
import { useSetParameters } from '../campaign/view';
import { Picker, type Picked } from '../fields/picker';
import { isReference } from '../forms/form-values';

export default function ViewAsChoices(): ReactNode {
  const setParameters = useSetParameters();
  const [typed, setTyped] = useState<Picked>(null);
  const keys = useRead('/keys', { query: { limit: 200 } }).data?.items ?? [];
  const played = uniqBy(
    keys.flatMap((key) => key.characters),
    ({ id }) => id,
  );
  const readers = [
    { id: 'public', name: 'A guest' },
    { id: 'watchers', name: 'A Watcher' },
    ...played.map(({ id, name }) => ({ id, name: `The player of ${name}` })),
  ];
  return (
    <Stack>
      <Group gap="xs">
        {readers.map(({ id, name }) => (
          <Button key={id} variant="default" onClick={() => setParameters({ as: id })}>
            {name}
          </Button>
        ))}
      </Group>
      <Picker
        type="character"
        canAdd={false}
        label="The player of any character"
        value={typed}
        onChange={(value) =>
          isReference(value) ? setParameters({ as: value.id }) : setTyped(value)
        }
      />
    </Stack>
  );
}

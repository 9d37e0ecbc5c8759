import { Button, Group } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { noop } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Dialog } from '../../forms/dialog';

export interface ShownOnceProps {
  title: string;
  onDone: () => void;
  children: ReactNode;
}

/** A dialog for a secret that the service gives only once. The secret is held in memory alone. */
export function ShownOnce({ title, onDone, children }: ShownOnceProps): ReactNode {
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  const control = { isOpen: true, open: noop, close: () => Promise.resolve(onDone()) };
  return (
    <Dialog control={control} title={title}>
      {children}
      <Group justify="end" mt="md">
        <Button onClick={onDone}>Done</Button>
      </Group>
    </Dialog>
  );
}

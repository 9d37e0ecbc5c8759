import { Button, Group, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CampaignClient } from '../api/client';
import type { Reply } from '../api/types';
import { ProblemNotice } from '../components/problem-notice';
import { Dialog, useDialog } from './dialog';
import { useSave } from './use-save';

export interface DeleteButtonProps {
  /** The id of what is deleted. */
  id: string;
  name: string;
  verb?: 'Delete' | 'Retract' | 'Remove' | 'Revoke' | 'Decline' | 'Withdraw';
  send: (api: CampaignClient) => Promise<Reply<unknown>>;
  onDeleted?: () => unknown;
  button?: ButtonProps;
  /** What follows from it. By default, that it can be undone. */
  children?: ReactNode;
}

const DONE = {
  Delete: 'Deleted',
  Retract: 'Retracted',
  Remove: 'Removed',
  Revoke: 'Revoked',
  Decline: 'Declined',
  Withdraw: 'Withdrawn',
};

/** Asks before deleting, and shows what stands in the way. */
export function DeleteButton(props: DeleteButtonProps): ReactNode {
  const { id, name, verb = 'Delete', send, onDeleted, button, children } = props;
  const dialog = useDialog(`${verb} ${id}`);
  const deleting = useSave({
    send,
    saved: () => `${DONE[verb]}: ${name}.`,
    showsError: true,
    onSaved: async () => {
      await dialog.close();
      await onDeleted?.();
    },
  });
  const open = (): void => {
    deleting.reset();
    dialog.open();
  };
  return (
    <>
      <Button variant="default" aria-label={`${verb} ${name}`} onClick={open} {...button}>
        {verb}
      </Button>
      <Dialog control={dialog} title={`${verb} ${name}?`} size="md">
        {children ?? <p>You can undo this.</p>}
        {deleting.error && <ProblemNotice error={deleting.error} />}
        <Group justify="end" mt="md">
          <Button variant="default" onClick={() => void dialog.close()}>
            Cancel
          </Button>
          <Button loading={deleting.isPending} onClick={() => deleting.mutate()}>
            {verb}
          </Button>
        </Group>
      </Dialog>
    </>
  );
}

import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { createCampaignClient } from '../api/client';
import { queryClient } from '../api/query-client';
import type { Reply } from '../api/types';

const SHOWN_FOR_MS = 12_000;

/** Says that a write is stored, with its warnings, and offers Undo if the service would allow it. */
export function notifySaved(
  campaign: string,
  message: string,
  { data, response }: Reply<unknown>,
  isUndo = false,
): void {
  const revision =
    response.headers.get('Quickening-Undoable') === 'true'
      ? response.headers.get('Quickening-Revision')
      : null;
  const warnings = (data as { warnings?: string[] } | undefined)?.warnings ?? [];
  notifications.clean();
  notifications.show({
    role: 'status',
    autoClose: warnings.length === 0 && SHOWN_FOR_MS,
    message: (
      <>
        <Group justify="space-between" wrap="nowrap">
          {message}
          {revision && (
            <Button size="compact-md" onClick={() => void undo(campaign, revision, isUndo)}>
              {isUndo ? 'Redo' : 'Undo'}
            </Button>
          )}
        </Group>
        <Warnings warnings={warnings} />
      </>
    ),
  });
}

export function notifyFailed(error: Error): void {
  notifications.clean();
  notifications.show({ title: 'Not saved', message: error.message, autoClose: false });
}

function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return warnings.map((warning) => (
    <p key={warning} className="warning">
      {warning}
    </p>
  ));
}

async function undo(campaign: string, revision: string, isRedo: boolean): Promise<void> {
  notifications.clean();
  try {
    const reply = await createCampaignClient(campaign).POST('/history/{revision}/undo', {
      params: { path: { revision } },
    });
    notifySaved(campaign, isRedo ? 'Redone.' : 'Undone.', reply, !isRedo);
    await queryClient.invalidateQueries();
  } catch (error) {
    notifyFailed(error as Error);
  }
}

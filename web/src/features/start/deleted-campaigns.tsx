import { Button, Group } from '@mantine/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isTemporary } from '../../api/api-error';
import { createCampaignClient, read, serviceApi } from '../../api/client';
import type { List, Schemas } from '../../api/types';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { ProblemNotice } from '../../components/problem-notice';
import { Dialog, useDialog } from '../../forms/dialog';
import { formatInstant } from '../../text/words';
import { ActionRow } from '../settings/action-row';
import { useServiceList } from './use-service-list';

type Deleted = Schemas['DeletedCampaign'];

/** A Storyteller whose own campaign is deleted reads as a guest, so only a refusal tells who may not restore. */
async function readDeleted(cursor: string | undefined): Promise<List<Deleted>> {
  try {
    return await read(serviceApi.GET('/v1/deleted-campaigns', { params: { query: { cursor } } }));
  } catch (error) {
    if (isTemporary(error)) throw error;
    return { items: [], nextCursor: null, total: 0 };
  }
}

/** The section is left out unless there is something to restore. */
export function DeletedCampaigns(): ReactNode {
  const list = useServiceList(['deleted campaigns'], readDeleted);
  if (!list.error && !list.data?.total) return null;
  return (
    <Section title="Deleted campaigns">
      <PagedList list={list} empty="There are none.">
        {(campaigns) => (
          <ul className="rows">
            {campaigns.map((campaign) => (
              <DeletedCampaign key={campaign.id} campaign={campaign} />
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}

function DeletedCampaign({ campaign }: { campaign: Deleted }): ReactNode {
  const { id, name, deletedAt, restorableUntil } = campaign;
  const queryClient = useQueryClient();
  const dialog = useDialog(`erase ${id}`);
  const restoring = useMutation({
    mutationFn: () => createCampaignClient(id).POST('/restore', { body: {} }),
    onSuccess: () => queryClient.invalidateQueries(),
  });
  const erasing = useMutation({
    mutationFn: () => createCampaignClient(id).DELETE('', { params: { query: { erase: true } } }),
    onSuccess: () => dialog.close().then(() => queryClient.invalidateQueries()),
  });
  const actions = (
    <>
      <Button
        variant="default"
        aria-label={`Restore ${name}`}
        loading={restoring.isPending}
        onClick={() => restoring.mutate()}
      >
        Restore
      </Button>
      <Button variant="default" aria-label={`Erase ${name}`} onClick={dialog.open}>
        Erase
      </Button>
    </>
  );
  return (
    <ActionRow actions={actions}>
      {name}
      <div className="faint">
        Deleted {formatInstant(deletedAt)}. It is erased {formatInstant(restorableUntil)}.
      </div>
      {restoring.error && <ProblemNotice error={restoring.error} title="Not restored" />}
      <Dialog control={dialog} title={`Erase ${name}?`} size="md">
        <p>Everything in it is destroyed at once. Nobody can undo this.</p>
        {erasing.error && <ProblemNotice error={erasing.error} title="Not erased" />}
        <Group justify="end" mt="md">
          <Button variant="default" onClick={() => void dialog.close()}>
            Cancel
          </Button>
          <Button loading={erasing.isPending} onClick={() => erasing.mutate()}>
            Erase for good
          </Button>
        </Group>
      </Dialog>
    </ActionRow>
  );
}

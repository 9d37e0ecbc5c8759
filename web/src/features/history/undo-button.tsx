import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createCampaignClient, read } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { Loading } from '../../components/loaded';
import { ProblemNotice } from '../../components/problem-notice';
import { Dialog, useDialog } from '../../forms/dialog';
import { useSave } from '../../forms/use-save';
import { countOf } from '../../text/words';
import { RejudgedList } from '../deeds/rejudged';

export interface UndoButtonProps {
  revision: Pick<Schemas['Revision'], 'id' | 'summary' | 'undoes' | 'undoable'>;
  onDone?: () => void;
}

/** Takes a revision back, after showing what follows. Taking back an undo is a redo. */
export function UndoButton({ revision, onDone }: UndoButtonProps): ReactNode {
  const dialog = useDialog(`undo ${revision.id}`);
  // A redo also has `undoes`, and only the summary tells it from an undo.
  const verb = revision.undoes && revision.summary.startsWith('Undid') ? 'Redo' : 'Undo';
  if (!revision.undoable) return null;
  return (
    <>
      <Button variant="default" aria-label={`${verb}: ${revision.summary}`} onClick={dialog.open}>
        {verb}
      </Button>
      <Dialog control={dialog} title={`${verb} this change?`}>
        <p className="lede">{revision.summary}</p>
        <UndoPreview id={revision.id} verb={verb} close={dialog.close} onDone={onDone} />
      </Dialog>
    </>
  );
}

interface UndoPreviewProps extends Pick<UndoButtonProps, 'onDone'> {
  id: string;
  verb: 'Undo' | 'Redo';
  close: () => Promise<void>;
}

function UndoPreview({ id, verb, close, onDone }: UndoPreviewProps): ReactNode {
  const { campaign, may } = useCampaign();
  const path = { revision: id };
  const preview = useQuery({
    queryKey: ['undo', campaign.id, id],
    queryFn: () =>
      read(
        createCampaignClient(campaign.id).POST('/history/{revision}/undo', {
          params: { path, query: { dryRun: true } },
        }),
      ),
    gcTime: 0,
    staleTime: 'static',
  });
  const undoing = useSave({
    send: (api) => api.POST('/history/{revision}/undo', { params: { path } }),
    saved: () => `${verb}ne.`,
    showsError: true,
    onSaved: () => close().then(onDone),
  });
  const recordCount = preview.data?.recordCount ?? 0;
  const error = undoing.error ?? preview.error;
  return (
    <>
      {preview.isPending && <Loading />}
      {recordCount > 0 && <p>This changes {countOf(recordCount, 'record')}.</p>}
      {preview.data && may.seesSecrets && <RejudgedList rejudged={preview.data.rejudged} />}
      {error && <ProblemNotice error={error} />}
      <Group justify="end" mt="md">
        <Button variant="default" onClick={() => void close()}>
          Cancel
        </Button>
        <Button
          disabled={!preview.data}
          loading={undoing.isPending}
          onClick={() => undoing.mutate()}
        >
          {verb}
        </Button>
      </Group>
    </>
  );
}

import type { ReactNode } from 'react';
import { useGoTo } from '../../../campaign/links';
import { HistoryButton } from '../../../components/history-button';
import { RevealButton } from '../../../components/secret-mark';
import { DeleteButton } from '../../../forms/delete-button';
import { DialogButton } from '../../../forms/dialog';
import type { Duel } from '../duel-words';
import { EditDuelForm } from '../forms/edit-forms';

/** What the Storyteller can do to a duel as a record. */
export default function StorytellerActions({ duel }: { duel: Duel }): ReactNode {
  const goTo = useGoTo();
  const { id, status } = duel;
  const params = { path: { duel: id } };
  return (
    <>
      <DialogButton id="edit" title="Edit or hide the duel" label="Edit or hide">
        <EditDuelForm id={id} />
      </DialogButton>
      <RevealButton
        of={duel}
        name="The duel"
        reveal={(api) => api.PATCH('/duels/{duel}', { params, body: { visibility: 'public' } })}
      />
      <HistoryButton id={id} />
      {status !== 'challenged' && (
        <DeleteButton
          id={id}
          name="the duel"
          send={(api) => api.DELETE('/duels/{duel}', { params })}
          onDeleted={() => goTo('duels')}
        >
          <p>
            {status === 'open'
              ? 'The fighters are freed, and keep none of their wounds.'
              : 'Its wounds, and any beheading, stay on the timeline.'}{' '}
            You can undo this.
          </p>
        </DeleteButton>
      )}
    </>
  );
}

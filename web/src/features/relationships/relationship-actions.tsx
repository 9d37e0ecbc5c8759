import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { HistoryButton } from '../../components/history-button';
import { RevealButton } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { EditRelationshipForm, EndRelationshipForm } from './relationship-forms';

export default function RelationshipActions({
  relationship,
}: {
  relationship: Schemas['Relationship'];
}): ReactNode {
  const goTo = useGoTo();
  const { id, character, to } = relationship;
  const params = { path: { relationship: id } };
  return (
    <>
      <DialogButton
        id="edit"
        title="Edit the relationship"
        label="Edit"
        button={{ variant: 'filled' }}
      >
        <EditRelationshipForm id={id} />
      </DialogButton>
      <RevealButton
        of={relationship}
        name="The relationship"
        reveal={(api) =>
          api.PATCH('/relationships/{relationship}', { params, body: { visibility: 'public' } })
        }
      />
      {!to && (
        <DialogButton id="end" title="End the relationship" label="End" size="md">
          <EndRelationshipForm id={id} />
        </DialogButton>
      )}
      <HistoryButton id={id} />
      <DeleteButton
        id={id}
        name="the relationship"
        send={(api) => api.DELETE('/relationships/{relationship}', { params })}
        onDeleted={() => goTo(pathOf({ type: 'character', ...character }))}
      >
        <p>
          It will be as if it never was. If it only came to an end, give it an end date instead.
        </p>
      </DeleteButton>
    </>
  );
}

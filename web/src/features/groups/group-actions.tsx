import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { HistoryButton } from '../../components/history-button';
import { lazyExport } from '../../components/lazy-export';
import { RevealButton } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';

const EditGroupForm = lazyExport(() => import('./group-forms'), 'EditGroupForm');

/** What the Storyteller can do to a group. */
export function GroupActions({ group }: { group: Schemas['Group'] }): ReactNode {
  const goTo = useGoTo();
  const { id, name } = group;
  const params = { path: { group: id } };
  return (
    <>
      <DialogButton id="edit" title={`Edit ${name}`} label="Edit" button={{ variant: 'filled' }}>
        <EditGroupForm id={id} />
      </DialogButton>
      <RevealButton
        of={group}
        name={name}
        reveal={(api) => api.PATCH('/groups/{group}', { params, body: { visibility: 'public' } })}
      />
      <HistoryButton id={id} />
      <DeleteButton
        id={id}
        name={name}
        send={(api) => api.DELETE('/groups/{group}', { params })}
        onDeleted={() => goTo('groups')}
      >
        <p>Its members stay in the roster. You can undo this.</p>
      </DeleteButton>
    </>
  );
}

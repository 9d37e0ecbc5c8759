import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { HistoryButton } from '../../components/history-button';
import { lazyExport } from '../../components/lazy-export';
import { RevealButton } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';

const EditPlaceForm = lazyExport(() => import('./place-forms'), 'EditPlaceForm');
const MergePlaceForm = lazyExport(() => import('./place-forms'), 'MergePlaceForm');

/** What the Storyteller can do to a place. */
export function PlaceActions({ place }: { place: Schemas['Place'] }): ReactNode {
  const goTo = useGoTo();
  const { id, name } = place;
  const params = { path: { place: id } };
  return (
    <>
      <DialogButton id="edit" title={`Edit ${name}`} label="Edit" button={{ variant: 'filled' }}>
        <EditPlaceForm id={id} />
      </DialogButton>
      <RevealButton
        of={place}
        name={name}
        reveal={(api) => api.PATCH('/places/{place}', { params, body: { visibility: 'public' } })}
      />
      <DialogButton id="merge" title={`Merge ${name}`} label="Merge">
        <MergePlaceForm place={place} />
      </DialogButton>
      <HistoryButton id={id} />
      <DeleteButton
        id={id}
        name={name}
        send={(api) => api.DELETE('/places/{place}', { params })}
        onDeleted={() => goTo('places')}
      />
    </>
  );
}

import { lazy, type ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { DialogButton } from '../../forms/dialog';

const CoordinatesForm = lazy(() => import('./coordinates-form'));

export function CoordinatesButton({ id, place }: { id: string; place: Reference }): ReactNode {
  if (!useCampaign().may.manage) return null;
  return (
    <DialogButton
      id={`${id} ${place.id}`}
      title={`Add coordinates to ${place.name}`}
      label="Add coordinates"
      size="md"
      button={{ size: 'compact-sm' }}
    >
      <CoordinatesForm id={place.id} />
    </DialogButton>
  );
}

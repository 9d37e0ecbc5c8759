import type { ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton } from '../../forms/dialog';
import type { NewStoryEventProps } from './story-event-forms';

const NewStoryEventForm = lazyExport(() => import('./story-event-forms'), 'NewStoryEventForm');

/** Only the Storyteller is offered this button. */
export function NewStoryEventButton({
  button,
  ...given
}: NewStoryEventProps & { button?: ButtonProps }): ReactNode {
  if (!useCampaign().may.manage) return null;
  return (
    <DialogButton id="new story event" title="New story event" button={button}>
      <NewStoryEventForm {...given} />
    </DialogButton>
  );
}

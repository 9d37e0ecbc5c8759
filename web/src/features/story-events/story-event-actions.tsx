import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { HistoryButton } from '../../components/history-button';
import { lazyExport } from '../../components/lazy-export';
import { RevealButton } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';

const EditStoryEventForm = lazyExport(() => import('./story-event-forms'), 'EditStoryEventForm');

/** What the Storyteller can do to a story event. */
export function StoryEventActions({ event }: { event: Schemas['StoryEvent'] }): ReactNode {
  const goTo = useGoTo();
  const { id } = event;
  const name = `“${event.title}”`;
  const params = { path: { storyEvent: id } };
  return (
    <>
      <DialogButton id="edit" title={`Edit ${name}`} label="Edit" button={{ variant: 'filled' }}>
        <EditStoryEventForm id={id} />
      </DialogButton>
      <RevealButton
        of={event}
        name={name}
        reveal={(api) =>
          api.PATCH('/story-events/{storyEvent}', { params, body: { visibility: 'public' } })
        }
      />
      <HistoryButton id={id} />
      <DeleteButton
        id={id}
        name={name}
        send={(api) => api.DELETE('/story-events/{storyEvent}', { params })}
        onDeleted={() => goTo('story-events')}
      />
    </>
  );
}

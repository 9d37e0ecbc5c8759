import type { StoryEvent } from '../../../modules/story-events/story-event.dto.js';
import type { Line, PageContent, PageLink } from '../page-model.js';
import * as build from './builders.js';

/** The columns that every table of story events starts with. */
export const STORY_EVENT_COLUMNS = {
  Date: ({ date, until }: StoryEvent): string =>
    until ? `${date.label} to ${until.label}` : date.label,
  Event: (event: StoryEvent): Line => [storyEventLink(event)],
};

export function storyEventPage(event: StoryEvent, rows: number): PageContent {
  const people = build.table(
    build.wholeList(event.people),
    rows,
    {
      Who: ({ character }) => build.linkTo('character', character),
    },
    {
      Role: ({ role }) => role,
      Age: ({ age }) => build.ageText(age),
    },
  );
  return {
    ...storyEventLink(event),
    aliases: [],
    infobox: [
      ...build.field('Event type', event.type),
      ...build.field('Date', event.date.label),
      ...build.field('Until', event.until?.label),
      ...build.field('Place', build.linkTo('place', event.place)),
    ],
    blocks: [
      ...build.section('Account', build.prose(event, 'body', rows)),
      ...build.section('People', people),
    ],
  };
}

function storyEventLink({ id, title }: StoryEvent): PageLink {
  return { type: 'story-event', id, slug: id, name: title };
}

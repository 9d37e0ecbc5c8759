import { upperFirst } from 'es-toolkit';
import { useEffect, type ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { RecordLink } from '../../../campaign/links';
import { useList } from '../../../campaign/queries';
import { Annal, Annals } from '../../../components/annals';
import { HitHeading } from '../../../components/hit-list';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { SecretMark } from '../../../components/secret-mark';
import { Snippet } from '../../../components/snippet';
import { formatPeriod } from '../../../text/words';
import { NewStoryEventButton } from '../../story-events/new-story-event-button';
import { formatAge } from '../character-words';
import classes from './dossier.module.css';

type Character = Schemas['Character'];

const PAGE_SIZE = 15;

/** A character's deeds, story events and entries, by date. */
export function LifeSection({ character }: { character: Character }): ReactNode {
  const { asOf } = useCampaign();
  const { id, born, origin } = character;
  const hits = useList('/timeline', { query: { character: id, limit: PAGE_SIZE, asOf } });

  // The timeline lacks a story event's roles and ages. Both lists go by date, so they are read in step.
  const events = useList('/story-events', { query: { character: [id], limit: PAGE_SIZE, asOf } });
  const eventsById = new Map(events.data?.items.map((event) => [event.id, event]));
  const isBehind = hits.data?.items.some(
    (hit) => hit.type === 'story-event' && !eventsById.has(hit.id),
  );
  const wantsMore = isBehind && events.hasNextPage && !events.isFetching && !events.isError;
  const { fetchNextPage } = events;
  useEffect(() => {
    if (wantsMore) void fetchNextPage();
  }, [wantsMore, fetchNextPage, eventsById.size]);

  return (
    <Section
      title="Life"
      actions={<NewStoryEventButton character={character} button={{ size: 'compact-md' }} />}
    >
      <PagedList
        list={hits}
        empty={`Nothing is recorded of their life${asOf ? ' by then' : ' yet'}.`}
      >
        {(items) => (
          <Annals>
            {born && <Annal when={born.label}>Born{origin && `: ${origin}`}</Annal>}
            {items.map((hit) => (
              <Moment key={hit.id} character={id} hit={hit} event={eventsById.get(hit.id)} />
            ))}
          </Annals>
        )}
      </PagedList>
    </Section>
  );
}

interface MomentProps {
  character: string;
  hit: Schemas['Hit'];
  event: Schemas['StoryEvent'] | undefined;
}

function Moment({ character, hit, event }: MomentProps): ReactNode {
  const parts = event?.people.filter((person) => person.character.id === character) ?? [];
  const age = parts[0]?.age;
  const until = event?.tense === 'current' ? null : event?.until;
  const details = [...parts.map(({ role }) => role), age && `aged ${formatAge(age)}`].filter(
    Boolean,
  );
  return (
    <Annal when={until ? formatPeriod(hit.date, until) : (hit.date?.label ?? 'Undated')}>
      <HitHeading hit={hit} label={event?.type ?? undefined} secrecy={event} />{' '}
      {parts.map((part, index) => (
        <SecretMark key={index} of={part} what="Their part" />
      ))}
      {(hit.place || details.length > 0) && (
        <p className={classes.details}>
          <RecordLink type="place" record={hit.place} />
          {hit.place && details.length > 0 && ' · '}
          {upperFirst(details.join(', '))}
        </p>
      )}
      <Snippet of={hit} />
    </Annal>
  );
}

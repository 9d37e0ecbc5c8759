import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Annal, Annals } from '../../components/annals';
import { TextFilter } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DateFilter } from '../../components/record-filter';
import { SecretMark } from '../../components/secret-mark';
import { countOf, formatNumber, formatPeriod } from '../../text/words';
import { DEED_FILTERS, DeedFilters, ListCount } from '../deeds/deed-filters';
import classes from '../deeds/deed-list.module.css';
import { UncertainStamp } from '../deeds/deed-stamps';
import { toExcerpt } from '../deeds/deed-words';
import { NewStoryEventButton } from './new-story-event-button';

type StoryEvent = Schemas['StoryEvent'];

const OWN_FILTERS = ['q', 'type', 'during'] as const;
const NAMES_IN_LIST = 6;

export default function StoryEventsPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/story-events'>([...DEED_FILTERS, ...OWN_FILTERS]);
  const list = useList('/story-events', { query: { ...filters, asOf } });
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0;
  const none = asOf
    ? 'No story event has happened by this date.'
    : 'There are no story events yet.';
  const hint = may.manage
    ? ' Add a meeting, a residence or a night’s play with “New story event”.'
    : '';
  return (
    <Page title="Story events" actions={<NewStoryEventButton button={{ variant: 'filled' }} />}>
      <DeedFilters filters={filters} own={OWN_FILTERS} group="With a member of">
        <TextFilter label="Title" />
        <TextFilter name="type" label="Whole type" />
        <DateFilter name="during" label="Going on in" />
      </DeedFilters>
      <PagedList list={list} empty={isFiltered ? 'No story event matches.' : none + hint}>
        {(items, total) => (
          <>
            <ListCount>{countOf(total, 'story event')}</ListCount>
            <Annals>
              {items.map((event) => (
                <StoryEventItem key={event.id} event={event} />
              ))}
            </Annals>
          </>
        )}
      </PagedList>
    </Page>
  );
}

function StoryEventItem({ event }: { event: StoryEvent }): ReactNode {
  const { id, title, type, date, until, tense, place, people, body } = event;
  const unnamed = people.length - NAMES_IN_LIST;
  return (
    <Annal when={until ? formatPeriod(date, tense === 'current' ? null : until) : date.label}>
      <h2 className={classes.title}>
        <CampaignLink to={pathOf({ type: 'story-event', id })}>{title}</CampaignLink>
      </h2>
      <p className={classes.place}>
        {type && <span className="label">{type}</span>}
        {type && place && ' · '}
        <RecordLink type="place" record={place} /> <UncertainStamp of={event} />{' '}
        <SecretMark of={event} />
      </p>
      {people.length > 0 && (
        <p className={classes.place}>
          {people.slice(0, NAMES_IN_LIST).map((person, index) => (
            <span key={index}>
              {index > 0 ? ', ' : 'With '}
              <RecordLink type="character" record={person.character} />
              {person.visibility !== 'public' && ' '}
              <SecretMark of={person} what="Their part" />
            </span>
          ))}
          {unnamed > 0 && ` and ${formatNumber(unnamed)} more`}
        </p>
      )}
      {body && <p className={classes.excerpt}>{toExcerpt(body)}</p>}
    </Annal>
  );
}

import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { useList, useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AnnotationFacts } from '../../components/annotations';
import { Backlinks } from '../../components/backlinks';
import { Fact, Facts } from '../../components/facts';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { ToComeNotice } from '../../components/to-come-notice';
import { Prose } from '../../prose/prose';
import { StorytellerNotes } from '../../prose/storyteller-notes';
import { PeopleSection } from './people-section';
import { StoryEventActions } from './story-event-actions';

type StoryEvent = Schemas['StoryEvent'];

export default function StoryEventPage(): ReactNode {
  const path = { storyEvent: usePathParameter('storyEvent') };
  // Read without the date, so that choosing an earlier one does not lose the page.
  const query = useRead('/story-events/{storyEvent}', { path, query: { asOf: undefined } });
  return <LoadedPage query={query}>{(event) => <StoryEventView event={event} />}</LoadedPage>;
}

function StoryEventView({ event }: { event: StoryEvent }): ReactNode {
  const { asOf, may } = useCampaign();
  const path = { storyEvent: event.id };
  const backlinks = useList('/story-events/{storyEvent}/backlinks', { path, query: { asOf } });
  return (
    <Page
      title={event.title}
      label={
        <>
          Story event <SecretMark of={event} />
        </>
      }
      actions={may.manage && <StoryEventActions event={event} />}
    >
      <ToComeNotice date={event.date} />
      <Columns aside={<StoryEventFacts event={event} />}>
        {event.body && (
          <Section title="What happened">
            <Prose of={event} field="body" />
          </Section>
        )}
        <StorytellerNotes of={event} />
        <PeopleSection event={event} />
        <Backlinks list={backlinks} />
      </Columns>
    </Page>
  );
}

function StoryEventFacts({ event }: { event: StoryEvent }): ReactNode {
  const { date, until, place, type } = event;
  return (
    <Facts>
      <Fact label={until ? 'From' : 'Date'}>{date.label}</Fact>
      <Fact label="Until">{until?.label}</Fact>
      <Fact label="Place">{place && <RecordLink type="place" record={place} />}</Fact>
      <Fact label="Type">
        {type && (
          <CampaignLink to={`story-events?type=${encodeURIComponent(type)}`}>
            {upperFirst(type)}
          </CampaignLink>
        )}
      </Fact>
      <AnnotationFacts of={event} list="story-events" />
    </Facts>
  );
}

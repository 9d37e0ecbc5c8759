import { Suspense, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { useList, useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AliasList } from '../../components/alias-list';
import { AnnotationFacts } from '../../components/annotations';
import { Backlinks } from '../../components/backlinks';
import { Fact, Facts } from '../../components/facts';
import { HitList } from '../../components/hit-list';
import { lazyExport } from '../../components/lazy-export';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DialogButton } from '../../forms/dialog';
import { Prose } from '../../prose/prose';
import { StorytellerNotes } from '../../prose/storyteller-notes';
import { RecordBeheadingButton } from '../deeds/record-deed-buttons';
import { NewStoryEventButton } from '../story-events/new-story-event-button';
import { PlaceStamps } from './place-cards';

const PlaceActions = lazyExport(() => import('./place-actions'), 'PlaceActions');
const NewPlaceForm = lazyExport(() => import('./place-forms'), 'NewPlaceForm');

type Place = Schemas['Place'];

const SMALL = { size: 'compact-md' };

export default function PlacePage(): ReactNode {
  const { asOf } = useCampaign();
  const path = { place: usePathParameter('place') };
  const query = useRead('/places/{place}', { path, query: { asOf } });
  return <LoadedPage query={query}>{(place) => <PlaceView place={place} />}</LoadedPage>;
}

function PlaceView({ place }: { place: Place }): ReactNode {
  const { asOf, may } = useCampaign();
  const path = { place: place.id };
  const happenings = useList('/timeline', { query: { ...path, asOf } });
  const backlinks = useList('/places/{place}/backlinks', { path, query: { asOf } });
  return (
    <Page
      title={place.nameAtDate}
      label={
        <>
          Place <PlaceStamps place={place} />
        </>
      }
      actions={
        may.manage && (
          <Suspense>
            <PlaceActions place={place} />
          </Suspense>
        )
      }
    >
      <Columns aside={<PlaceFacts place={place} />}>
        {place.description && (
          <Section title="Description">
            <Prose of={place} field="description" />
          </Section>
        )}
        <StorytellerNotes of={place} />
        <Section
          title="What happened here"
          actions={
            may.manage && (
              <>
                <NewStoryEventButton place={place} button={SMALL} />
                <RecordBeheadingButton place={place} button={SMALL} />
              </>
            )
          }
        >
          <PagedList list={happenings} empty="Nothing is recorded here.">
            {(hits) => <HitList hits={hits} />}
          </PagedList>
        </Section>
        <PlacesWithin place={place} />
        <Backlinks list={backlinks} />
      </Columns>
    </Page>
  );
}

function PlaceFacts({ place }: { place: Place }): ReactNode {
  const { name, nameAtDate, parent, aliases, latitude, longitude } = place;
  return (
    <Facts>
      <Fact label="Ground">{place.holyGround ? 'Holy' : 'Not holy'}</Fact>
      <Fact label="Name today">{name !== nameAtDate && name}</Fact>
      <Fact label="Within">{parent && <RecordLink type="place" record={parent} />}</Fact>
      <AliasList aliases={aliases} />
      <Fact label="Coordinates">
        {latitude !== null && longitude !== null && `${latitude}, ${longitude}`}
      </Fact>
      <Fact label="Map">
        <CampaignLink to={`map?place=${encodeURIComponent(place.slug)}`}>
          Show on the map
        </CampaignLink>
      </Fact>
      <AnnotationFacts of={place} list="places" />
    </Facts>
  );
}

function PlacesWithin({ place }: { place: Place }): ReactNode {
  const { asOf, may } = useCampaign();
  const places = useList('/places', { query: { parent: place.id, sort: 'name', asOf } });
  return (
    <Section
      title="Places within"
      actions={
        may.manage && (
          <DialogButton id="new place" title="Add a place" button={SMALL}>
            <NewPlaceForm parent={place} />
          </DialogButton>
        )
      }
    >
      <PagedList list={places} empty="No place lies within this one.">
        {(items) => (
          <ul className="rows">
            {items.map((item) => (
              <li key={item.id}>
                <RecordLink type="place" record={{ ...item, name: item.nameAtDate }} />{' '}
                <PlaceStamps place={item} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}

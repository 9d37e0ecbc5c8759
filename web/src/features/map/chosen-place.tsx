import { CloseButton } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { HitList } from '../../components/hit-list';
import { PagedList } from '../../components/paged-list';
import { countOf } from '../../text/words';
import { PlaceStamps } from '../places/place-cards';
import { CoordinatesButton } from './coordinates-button';
import classes from './map-page.module.css';
import type { Site } from './sites';

const PAGE_SIZE = 10;

export function ChosenPlace({ site, onClose }: { site: Site; onClose: () => void }): ReactNode {
  const { place, drawnAt, deaths } = site;
  const { asOf } = useCampaign();
  const happenings = useList('/timeline', { query: { place: place.id, limit: PAGE_SIZE, asOf } });

  // The focus follows a choice, which may be made far down the list, and returns there on closing.
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useRef<Element>(null);
  useEffect(() => {
    opener.current = document.activeElement;
    if (opener.current instanceof HTMLButtonElement) heading.current?.focus();
  }, [place.id]);
  const close = (): void => {
    if (opener.current instanceof HTMLElement) opener.current.focus();
    onClose();
  };

  return (
    <section className="card" aria-label={place.nameAtDate}>
      <div className={classes.head}>
        <h2 ref={heading} tabIndex={-1}>
          <RecordLink type="place" record={{ ...place, name: place.nameAtDate }} />
        </h2>
        <CloseButton aria-label={`Close ${place.nameAtDate}`} onClick={close} />
      </div>
      <p className="faint">
        {place.parent && (
          <>
            In <RecordLink type="place" record={place.parent} />.{' '}
          </>
        )}
        {deaths > 0 && `${countOf(deaths, 'death')}. `}
        <PlaceStamps place={place} />
      </p>
      {drawnAt !== place && (
        <p className="faint">
          It has no coordinates, so it is{' '}
          {drawnAt ? `drawn at ${drawnAt.nameAtDate}` : 'not on the map'}.{' '}
          <CoordinatesButton id="coordinates of the chosen place" place={place} />
        </p>
      )}
      <PagedList
        list={happenings}
        empty={`Nothing is recorded here${asOf ? ' by this date' : ''}.`}
      >
        {(hits) => <HitList hits={hits} />}
      </PagedList>
    </section>
  );
}

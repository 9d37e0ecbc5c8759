import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { GrowingList } from '../../components/growing-list';
import { Empty, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { countOf } from '../../text/words';
import { CoordinatesButton } from './coordinates-button';
import type { Journey } from './journey';
import classes from './map-page.module.css';
import { SiteButton, type Choice } from './site-lists';
import type { Site } from './sites';

export interface JourneyListProps extends Choice {
  journey: Journey & { name: string };
  sites: ReadonlyMap<string, Site>;
}

export function JourneyList({ journey, sites, ...choice }: JourneyListProps): ReactNode {
  const { asOf } = useCampaign();
  const { name, stops, leftOut } = journey;
  return (
    <Section title={`The journey of ${name}`}>
      {stops.length === 0 && (
        <Empty>
          No dated deed or story event puts {name} at a place{asOf && ' by this date'}.
        </Empty>
      )}
      <GrowingList items={stops} step={30}>
        {({ number, place, hits }) => {
          const site = sites.get(place.id);
          return (
            <li key={number} className={classes.stop}>
              <b>{number}</b>
              <div>
                {site ? <SiteButton site={site} {...choice} /> : place.name}
                {!site?.drawnAt && (
                  <p className="faint">
                    Not on the map. <CoordinatesButton id={`coordinates ${number}`} place={place} />
                  </p>
                )}
                {hits.map((hit) => (
                  <p key={hit.id}>
                    <span className="faint">{hit.date?.label}:</span>{' '}
                    <CampaignLink to={pathOf(hit)}>{hit.title}</CampaignLink>{' '}
                    <SecretMark of={hit} />
                    {hit.uncertain && <span className="faint"> (may not have happened yet)</span>}
                  </p>
                ))}
              </div>
            </li>
          );
        }}
      </GrowingList>
      {leftOut > 0 && (
        <p className="faint">
          This leaves out {countOf(leftOut, 'deed or story event', 'deeds and story events')} with
          no date or no place.
        </p>
      )}
    </Section>
  );
}

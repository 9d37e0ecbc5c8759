import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useParameter } from '../../campaign/view';
import { TextFilter } from '../../components/filters';
import { GrowingList } from '../../components/growing-list';
import { Empty, Section } from '../../components/page';
import { foldName } from '../../text/fold-name';
import { countOf, formatNumber } from '../../text/words';
import { PlaceStamps } from '../places/place-cards';
import { CoordinatesButton } from './coordinates-button';
import classes from './map-page.module.css';
import type { Site } from './sites';

export interface Choice {
  chosen: Site | undefined;
  onChoose: (site: Site) => void;
}

export function SiteLists({ sites, ...choice }: Choice & { sites: readonly Site[] }): ReactNode {
  const { may } = useCampaign();
  const sought = foldName(useParameter('q')[0] ?? '');
  const found = sites.filter(
    ({ place }) =>
      !sought || [place, ...place.aliases].some(({ name }) => foldName(name).includes(sought)),
  );
  const [drawn, missing] = partition(found, ({ drawnAt }) => drawnAt !== null);
  if (sites.length === 0) {
    return (
      <Empty>
        There are no places yet.{' '}
        {may.manage && <CampaignLink to="places">Add one, with its coordinates.</CampaignLink>}
      </Empty>
    );
  }
  return (
    <>
      <TextFilter label="Find a place" />
      {found.length === 0 && <Empty>No place matches.</Empty>}
      {drawn.length > 0 && (
        <Section title={`On the map (${formatNumber(drawn.length)})`}>
          <GrowingList items={drawn} step={12}>
            {(site) => (
              <SiteRow key={site.place.id} site={site} {...choice}>
                {site.deaths > 0 && <span className="faint">{countOf(site.deaths, 'death')}</span>}
              </SiteRow>
            )}
          </GrowingList>
        </Section>
      )}
      {missing.length > 0 && (
        <Section title={`Without coordinates (${formatNumber(missing.length)})`}>
          <GrowingList items={missing} step={12}>
            {(site) => (
              <SiteRow key={site.place.id} site={site} {...choice}>
                <CoordinatesButton id="coordinates" place={site.place} />
              </SiteRow>
            )}
          </GrowingList>
        </Section>
      )}
    </>
  );
}

function SiteRow({ children, ...props }: Choice & { site: Site; children: ReactNode }): ReactNode {
  return (
    <li className={classes.row}>
      <div>
        <SiteButton {...props} />
      </div>
      {children}
    </li>
  );
}

export function SiteButton({ site, chosen, onChoose }: Choice & { site: Site }): ReactNode {
  return (
    <>
      <button
        type="button"
        className={classes.choose}
        aria-current={site === chosen}
        onClick={() => onChoose(site)}
      >
        {site.place.nameAtDate}
      </button>{' '}
      <PlaceStamps place={site.place} />
    </>
  );
}

import { useMemo, type ReactNode } from 'react';
import { useParameter } from '../../campaign/view';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page } from '../../components/page';
import { RecordFilter } from '../../components/record-filter';
import { ChosenPlace } from './chosen-place';
import { Drawing } from './drawing';
import type { Stop } from './journey';
import { JourneyList } from './journey-list';
import classes from './map-page.module.css';
import { SiteLists } from './site-lists';
import type { Site } from './sites';
import { useJourney, useSites } from './use-map-data';

const NO_STOPS: Stop[] = [];

export default function MapPage(): ReactNode {
  const sites = useSites();
  return (
    <Page
      title="Map"
      actions={<RecordFilter name="character" type="character" label="Journey of" />}
    >
      <Loaded query={sites}>{(loaded) => <MapView sites={loaded} />}</Loaded>
    </Page>
  );
}

function MapView({ sites }: { sites: ReadonlyMap<string, Site> }): ReactNode {
  const [character] = useParameter('character');
  const [place, setPlace] = useParameter('place');
  const journey = useJourney(character);
  const stops = journey.data?.stops ?? NO_STOPS;
  const all = useMemo(() => [...sites.values()], [sites]);
  const chosen = all.find((site) => site.place.slug === place || site.place.id === place);
  const drawn = useMemo(() => {
    if (!character) return all;
    const visited = new Set(stops.map((stop) => stop.place.id));
    return all.filter((site) => visited.has(site.place.id) || site === chosen);
  }, [all, character, stops, chosen]);
  const choice = { chosen, onChoose: (site: Site) => setPlace(site.place.slug) };

  return (
    <div className={classes.columns}>
      <div className={classes.picture}>
        <Drawing sites={drawn} stops={stops} {...choice} />
      </div>
      <div className={classes.side}>
        {place && !chosen && <Notice>The place in this address is not in the archive.</Notice>}
        {chosen && <ChosenPlace site={chosen} onClose={() => setPlace(null)} />}
        {character ? (
          <Loaded query={journey}>
            {(loaded) => <JourneyList journey={loaded} sites={sites} {...choice} />}
          </Loaded>
        ) : (
          <SiteLists sites={all} {...choice} />
        )}
      </div>
    </div>
  );
}

import { useMemo } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead, useWholeList } from '../../campaign/queries';
import { blockingError, type Loadable } from '../../components/loaded';
import { toJourney, type Journey } from './journey';
import { toSites, type Site } from './sites';

export function useSites(): Loadable<Map<string, Site>> {
  const { asOf } = useCampaign();
  const places = useWholeList('/places', { query: { sort: 'name', asOf } });
  const deaths = useWholeList('/stats', { query: { of: 'deaths', by: 'place', asOf } });
  const data = useMemo(
    () => places.data && deaths.data && toSites(places.data.items, deaths.data.items),
    [places.data, deaths.data],
  );
  return combine(data, [places, deaths]);
}

export function useJourney(character: string | undefined): Loadable<Journey & { name: string }> {
  const { asOf } = useCampaign();
  const enabled = character !== undefined;
  const hits = useWholeList('/timeline', { query: { character, asOf } }, { enabled });
  const person = useRead(
    '/characters/{character}',
    { path: { character: character ?? '' }, query: { asOf: undefined } },
    { enabled },
  );
  const data = useMemo(
    () =>
      enabled &&
      hits.data &&
      person.data && {
        ...toJourney(hits.data.items, person.data.died?.id),
        name: person.data.name,
      },
    [enabled, hits.data, person.data],
  );
  return combine(data || undefined, [person, hits]);
}

function combine<Data>(data: Data | undefined, queries: Loadable<unknown>[]): Loadable<Data> {
  const error = queries.map(blockingError).find(Boolean) ?? null;
  return {
    data: error ? undefined : data,
    error,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}

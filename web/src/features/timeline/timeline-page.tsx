import { Box } from '@mantine/core';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useList, useRead } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Filters, SelectFilter } from '../../components/filters';
import { HitList } from '../../components/hit-list';
import { Loaded } from '../../components/loaded';
import { NotFound } from '../../components/loaded-page';
import { Empty, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DateFilter, RecordFilter } from '../../components/record-filter';
import { countOf } from '../../text/words';
import { Drawing } from './drawing';
import { useChart, type TimelineFilters } from './use-chart';

const FILTERS = ['character', 'place', 'type', 'from', 'to'] as const;

const TYPES = {
  '': 'Everything',
  beheading: 'Beheadings',
  'first-death': 'First Deaths',
  'story-event': 'Story events',
  death: 'Deaths',
  entry: 'Chronicle entries',
  action: 'Actions',
  adjustment: 'Adjustments',
  gathering: 'The Gathering',
  prize: 'The Prize',
};
const ORDERS = { '': 'Oldest first', '-date': 'Newest first' };

export default function TimelinePage(): ReactNode {
  const { asOf } = useCampaign();
  const parameters = useListParameters<'/timeline'>(FILTERS);
  const filters = pick(parameters, FILTERS);
  const list = useList('/timeline', {
    query: { ...filters, ...pick(parameters, ['sort', 'limit']), asOf },
  });
  const character = useRead(
    '/characters/{character}',
    { path: { character: filters.character ?? '' }, query: { asOf: undefined } },
    { enabled: Boolean(filters.character) },
  ).data;
  const place = useRead(
    '/places/{place}',
    { path: { place: filters.place ?? '' }, query: { asOf: undefined } },
    { enabled: Boolean(filters.place) },
  ).data;
  const status = problemOf(list.error)?.status;
  if (status === 404) return <NotFound />;

  const subject = [character?.name, place?.name].filter(Boolean).join(', ');
  const isFiltered = Object.keys(filters).length > 0;
  return (
    <Page title={subject ? `Timeline: ${subject}` : 'Timeline'}>
      <Filters>
        <RecordFilter name="character" type="character" label="Character" />
        <RecordFilter name="place" type="place" label="Place" />
        <SelectFilter name="type" label="Show" options={TYPES} />
        <DateFilter name="from" label="From" />
        <DateFilter name="to" label="To" />
      </Filters>
      {/* The list says why a filter is refused. */}
      {status !== 400 && <LivesAndDeeds filters={filters} />}
      <Section title={list.data ? `${countOf(list.data.total, 'record')} by date` : 'By date'}>
        <Filters>
          <SelectFilter name="sort" label="Order" options={ORDERS} />
        </Filters>
        <PagedList
          list={list}
          empty={isFiltered || asOf ? 'Nothing matches.' : 'Nothing has happened yet.'}
        >
          {(hits) => <HitList hits={hits} />}
        </PagedList>
      </Section>
    </Page>
  );
}

function LivesAndDeeds({ filters }: { filters: TimelineFilters }): ReactNode {
  const { may } = useCampaign();
  const query = useChart(filters);
  const isFiltered = Object.keys(filters).length > 0;
  return (
    <Box component="section" aria-label="Lives and deeds" mb="xl">
      <Loaded query={query}>
        {(chart) =>
          chart.rows.length + chart.events.length > 0 || query.isGrowing ? (
            // Another filter starts from the whole view again.
            <Drawing key={JSON.stringify(filters)} chart={chart} isGrowing={query.isGrowing} />
          ) : (
            <Empty>
              {isFiltered
                ? 'Nothing that matches can be drawn.'
                : 'There are no lives to draw yet.'}{' '}
              {!isFiltered && may.manage && (
                <CampaignLink to="characters">Add a character.</CampaignLink>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Box>
  );
}

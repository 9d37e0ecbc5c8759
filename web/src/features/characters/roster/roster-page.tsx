import type { ReactNode } from 'react';
import { useCampaign } from '../../../campaign/campaign-context';
import { CampaignLink } from '../../../campaign/links';
import { useList } from '../../../campaign/queries';
import { useListParameters } from '../../../campaign/use-list-parameters';
import { lazyExport } from '../../../components/lazy-export';
import { Page } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { DialogButton } from '../../../forms/dialog';
import { countOf } from '../../../text/words';
import { RARER_FILTERS, RosterFilters } from './roster-filters';
import { RosterGrid } from './roster-grid';

const NewCharacterForm = lazyExport(() => import('../character-forms'), 'NewCharacterForm');

const PAGE_SIZE = 120;
// A stale list is read again page by page, and Back needs all its pages to find the same place.
const CACHING = { staleTime: 60_000, gcTime: 60 * 60_000 };

export default function RosterPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/characters'>([
    'q',
    'kind',
    'status',
    'ids',
    ...RARER_FILTERS,
  ]);
  // The service refuses a time without its place, whose box may just have been emptied.
  const during = filters.place && filters.during;
  const query = { sort: 'name', limit: PAGE_SIZE, ...filters, during, asOf } as const;
  const list = useList('/characters', { query }, CACHING);
  const isFiltered = Object.keys(filters).some((name) => name !== 'sort');
  return (
    <Page
      title="Roster"
      label={
        <span role="status">
          {list.data ? countOf(list.data.total, 'character') : 'Characters'}
        </span>
      }
      actions={
        may.manage && (
          <DialogButton id="new character" title="New character" button={{ variant: 'filled' }}>
            <NewCharacterForm />
          </DialogButton>
        )
      }
    >
      <RosterFilters filters={filters} />
      <PagedList list={list} empty={isFiltered ? <NoMatch /> : <NobodyYet />}>
        {(characters, total) => <RosterGrid list={list} characters={characters} total={total} />}
      </PagedList>
    </Page>
  );
}

function NoMatch(): ReactNode {
  return (
    <>
      Nobody matches. <CampaignLink to="characters">Show everyone</CampaignLink>
    </>
  );
}

function NobodyYet(): ReactNode {
  if (!useCampaign().may.manage) return 'Nobody is on file yet.';
  return (
    <>
      Nobody is on file yet. Add a new character, or{' '}
      <CampaignLink to="import">import a spreadsheet</CampaignLink>.
    </>
  );
}

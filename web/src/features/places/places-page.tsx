import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Filters, SelectFilter, TextFilter } from '../../components/filters';
import { lazyExport } from '../../components/lazy-export';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DialogButton } from '../../forms/dialog';
import { PlaceCards } from './place-cards';

const NewPlaceForm = lazyExport(() => import('./place-forms'), 'NewPlaceForm');

const GROUNDS = { '': 'Any', true: 'Holy ground', false: 'Other ground' };

export default function PlacesPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/places'>(['q', 'holyGround', 'parent', 'within']);
  const places = useList('/places', { query: { sort: 'name', ...filters, asOf } });
  const isFiltered = Object.keys(filters).length > 0;
  return (
    <Page
      title="Places"
      actions={
        may.manage && (
          <DialogButton id="new place" title="New place" button={{ variant: 'filled' }}>
            <NewPlaceForm />
          </DialogButton>
        )
      }
    >
      <Filters others={omit(filters, ['q', 'holyGround'])}>
        <TextFilter label="Name" />
        <SelectFilter name="holyGround" label="Ground" options={GROUNDS} />
      </Filters>
      <PagedList
        list={places}
        empty={isFiltered ? 'No place matches.' : 'There are no places yet.'}
      >
        {(items) => <PlaceCards places={items} />}
      </PagedList>
    </Page>
  );
}

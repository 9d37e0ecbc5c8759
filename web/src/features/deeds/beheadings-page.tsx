import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Annal, Annals } from '../../components/annals';
import { SelectFilter } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RecordFilter } from '../../components/record-filter';
import { countOf } from '../../text/words';
import { DEED_FILTERS, DeedFilters, ListCount } from './deed-filters';
import classes from './deed-list.module.css';
import { DeedStamps } from './deed-stamps';
import { titleOf, toExcerpt } from './deed-words';
import { HiddenPeople } from './hidden-people';
import { RecordBeheadingButton } from './record-deed-buttons';

type Beheading = Schemas['Beheading'];

const OWN_FILTERS = ['victor', 'victim', 'holyGround', 'breach'] as const;
const GROUNDS = { '': 'Any', true: 'Holy ground', false: 'Other ground' };
const BREACHES = {
  '': 'Kept or broken',
  true: 'Any broken',
  'holy-ground': 'Holy ground broken',
  'one-on-one': 'One on one broken',
  false: 'All kept',
};

export default function BeheadingsPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/beheadings'>([...DEED_FILTERS, ...OWN_FILTERS]);
  const list = useList('/beheadings', { query: { ...filters, asOf } });
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0;
  const none = asOf ? 'No head has been taken by this date.' : 'No head has been taken yet.';
  const hint = may.manage ? ' Record a beheading of any date, in any order.' : '';
  return (
    <Page
      title="Beheadings"
      actions={
        <>
          <CampaignLink to="deaths" className={classes.other}>
            Deaths of every kind
          </CampaignLink>
          <RecordBeheadingButton button={{ variant: 'filled' }} />
        </>
      }
    >
      <DeedFilters filters={filters} own={OWN_FILTERS} group="Victor’s group">
        <RecordFilter name="victor" type="character" label="Victor" />
        <RecordFilter name="victim" type="character" label="Victim" />
        <SelectFilter name="holyGround" label="Ground" options={GROUNDS} />
        <SelectFilter name="breach" label="The Rules" options={BREACHES} />
      </DeedFilters>
      <PagedList list={list} empty={isFiltered ? 'No beheading matches.' : none + hint}>
        {(items, total) => (
          <>
            <ListCount>{countOf(total, 'beheading')}</ListCount>
            <Annals>
              {items.map((deed) => (
                <BeheadingItem key={deed.id} deed={deed} />
              ))}
            </Annals>
          </>
        )}
      </PagedList>
    </Page>
  );
}

function BeheadingItem({ deed }: { deed: Beheading }): ReactNode {
  return (
    <Annal when={deed.date.label}>
      <h2 className={classes.title}>
        <CampaignLink to={pathOf({ type: deed.kind, id: deed.id })}>{titleOf(deed)}</CampaignLink>
      </h2>
      <p className={classes.place}>
        <RecordLink type="place" record={deed.place} /> <DeedStamps deed={deed} />
        <HiddenPeople people={[deed.victor, deed.victim]} />
      </p>
      {deed.notes && <p className={classes.excerpt}>{toExcerpt(deed.notes)}</p>}
    </Annal>
  );
}

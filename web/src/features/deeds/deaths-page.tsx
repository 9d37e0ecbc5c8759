import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Annal, Annals } from '../../components/annals';
import { SelectFilter, TextFilter } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RecordFilter } from '../../components/record-filter';
import { SecretMark } from '../../components/secret-mark';
import { countOf } from '../../text/words';
import { DEED_FILTERS, DeedFilters, ListCount } from './deed-filters';
import classes from './deed-list.module.css';
import { UncertainStamp } from './deed-stamps';
import { describeEnd, MANNERS } from './deed-words';
import { HiddenPeople } from './hidden-people';

type Death = Schemas['ListedDeath'];

const OWN_FILTERS = ['manner', 'killer', 'cause'] as const;

export default function DeathsPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/deaths'>([...DEED_FILTERS, ...OWN_FILTERS]);
  const list = useList('/deaths', { query: { ...filters, asOf } });
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0;
  const none = asOf ? 'Nobody has died by this date.' : 'Nobody has died yet.';
  const hint = may.manage ? ' Record a death from the character’s dossier.' : '';
  return (
    <Page title="Deaths" actions={<CampaignLink to="beheadings">Only the beheadings</CampaignLink>}>
      <DeedFilters filters={filters} own={OWN_FILTERS} group="Group of the dead">
        <SelectFilter name="manner" label="Manner" options={{ '': 'Any', ...MANNERS }} />
        <RecordFilter name="killer" type="character" label="Killer" />
        <TextFilter name="cause" label="Whole cause" />
      </DeedFilters>
      <PagedList list={list} empty={isFiltered ? 'No death matches.' : none + hint}>
        {(items, total) => (
          <>
            <ListCount>{countOf(total, 'death')}</ListCount>
            <Annals>
              {items.map((death) => (
                <DeathItem key={`${death.id} ${death.character.id}`} death={death} />
              ))}
            </Annals>
          </>
        )}
      </PagedList>
    </Page>
  );
}

function DeathItem({ death }: { death: Death }): ReactNode {
  const { campaign, may } = useCampaign();
  const { id, kind, date, character, killer, place } = death;
  const opens = kind !== 'action' || campaign.openSheets || may.seesSecrets;
  return (
    <Annal when={date.label}>
      <h2 className={classes.title}>
        <RecordLink type="character" record={character} />
      </h2>
      <p className={classes.place}>
        {opens ? (
          <CampaignLink to={pathOf({ type: kind, id })}>{describeEnd(death)}</CampaignLink>
        ) : (
          describeEnd(death)
        )}
        {killer && ', by '}
        <RecordLink type="character" record={killer} />
        {place && ' · '}
        <RecordLink type="place" record={place} /> <UncertainStamp of={death} />{' '}
        <SecretMark of={death} />{' '}
        <SecretMark of={{ visibility: death.victorVisibility }} what="Killer" />
        <HiddenPeople people={[death.character, death.killer]} />
      </p>
    </Annal>
  );
}

import { Button } from '@mantine/core';
import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Filters } from '../../components/filters';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RecordFilter } from '../../components/record-filter';
import { SecretMark } from '../../components/secret-mark';
import { DialogButton } from '../../forms/dialog';
import { NewChronicleForm } from './lazy-forms';
import { WatcherList } from './watcher-list';

export default function ChroniclesPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/chronicles'>(['subject', 'watcher']);
  const list = useList('/chronicles', { query: { sort: 'name', ...filters, asOf } });
  const hint = may.chronicle ? ' Open one on anyone whom the Watchers follow.' : '';
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0;
  return (
    <Page
      title="Chronicles"
      actions={
        may.chronicle && (
          <>
            <DialogButton id="new chronicle" title="New chronicle" button={{ variant: 'filled' }}>
              <NewChronicleForm />
            </DialogButton>
            <Button variant="default" component={CampaignLink} to="desk">
              Watchers’ desk
            </Button>
          </>
        )
      }
    >
      <Filters others={omit(filters, ['subject', 'watcher'])}>
        <RecordFilter name="subject" type="character" label="Subject" />
        <RecordFilter name="watcher" type="character" label="Kept by" />
      </Filters>
      <PagedList
        list={list}
        empty={isFiltered ? 'No chronicle matches.' : `There are no chronicles yet.${hint}`}
      >
        {(items) => (
          <ul className="cards">
            {items.map((chronicle) => (
              <ChronicleCard key={chronicle.id} chronicle={chronicle} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function ChronicleCard({ chronicle }: { chronicle: Schemas['Chronicle'] }): ReactNode {
  return (
    <li className="card">
      <h2>
        <RecordLink type="chronicle" record={{ ...chronicle, name: chronicle.title }} />
      </h2>
      <p className="faint">
        On <RecordLink type="character" record={chronicle.subject} /> <SecretMark of={chronicle} />
      </p>
      <div className="label">Kept by</div>
      <WatcherList watchers={chronicle.watchers} />
    </li>
  );
}

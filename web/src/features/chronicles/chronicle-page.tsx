import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink, useGoTo } from '../../campaign/links';
import { useList, useRead } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AnnotationFacts } from '../../components/annotations';
import { Backlinks } from '../../components/backlinks';
import { Fact, Facts } from '../../components/facts';
import { Filters, SelectFilter } from '../../components/filters';
import { HistoryButton } from '../../components/history-button';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RevealButton, SecretMark } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { EntryList } from './entry-list';
import { EditChronicleForm, NewEntryForm } from './lazy-forms';
import { WatcherList } from './watcher-list';

type Chronicle = Schemas['Chronicle'];

const ORDERS = { '': 'Earliest first', '-date': 'Latest first', '-entry': 'Last written first' };

export default function ChroniclePage(): ReactNode {
  const { asOf } = useCampaign();
  const path = { chronicle: usePathParameter('chronicle') };
  const query = useRead('/chronicles/{chronicle}', { path, query: { asOf } });
  return <LoadedPage query={query}>{(one) => <ChronicleView chronicle={one} />}</LoadedPage>;
}

function ChronicleView({ chronicle }: { chronicle: Chronicle }): ReactNode {
  const { asOf, may } = useCampaign();
  const path = { chronicle: chronicle.id };
  const filters = useListParameters<'/chronicles/{chronicle}/entries'>(['author', 'place']);
  const entries = useList('/chronicles/{chronicle}/entries', { path, query: { ...filters, asOf } });
  const backlinks = useList('/chronicles/{chronicle}/backlinks', { path, query: { asOf } });
  const none = may.chronicle ? 'Nothing is written yet' : 'There is no entry that you may read';
  return (
    <Page
      title={chronicle.title}
      label={
        <>
          Chronicle <SecretMark of={chronicle} />
        </>
      }
      actions={may.chronicle && <ChronicleActions chronicle={chronicle} />}
    >
      <Columns
        aside={
          <Facts>
            <Fact label="About">
              <RecordLink type="character" record={chronicle.subject} />
            </Fact>
            <Fact label="Kept by">
              <WatcherList watchers={chronicle.watchers} />
            </Fact>
            <AnnotationFacts of={chronicle} list="chronicles" />
          </Facts>
        }
      >
        <Section title="Entries">
          {(entries.data?.total !== 0 || Object.keys(filters).length > 0) && (
            <Filters others={omit(filters, ['sort'])}>
              <SelectFilter name="sort" label="Order" options={ORDERS} />
            </Filters>
          )}
          <PagedList list={entries} empty={`${none}${asOf ? ' up to this date' : ''}.`}>
            {(items) => <EntryList entries={items} />}
          </PagedList>
        </Section>
        <Backlinks list={backlinks} />
      </Columns>
    </Page>
  );
}

function ChronicleActions({ chronicle }: { chronicle: Chronicle }): ReactNode {
  const { may } = useCampaign();
  const goTo = useGoTo();
  const { id } = chronicle;
  const name = `“${chronicle.title}”`;
  const params = { path: { chronicle: id } };
  return (
    <>
      <DialogButton id="new entry" title="Write an entry" button={{ variant: 'filled' }}>
        <NewEntryForm chronicle={id} />
      </DialogButton>
      <DialogButton id="edit" title={`Edit ${name}`} label="Edit">
        <EditChronicleForm id={id} />
      </DialogButton>
      <RevealButton
        of={chronicle}
        name={name}
        reveal={(api) =>
          api.PATCH('/chronicles/{chronicle}', { params, body: { visibility: 'public' } })
        }
      />
      <HistoryButton id={id} />
      {may.manage && (
        <DeleteButton
          id={id}
          name={name}
          send={(api) => api.DELETE('/chronicles/{chronicle}', { params })}
          onDeleted={() => goTo('chronicles')}
        >
          <p>Its entries go with it, but the diary stays. You can undo this.</p>
        </DeleteButton>
      )}
    </>
  );
}

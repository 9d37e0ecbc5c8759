import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink, useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { HistoryButton } from '../../components/history-button';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { ToComeNotice } from '../../components/to-come-notice';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { useSave } from '../../forms/use-save';
import { Prose } from '../../prose/prose';
import { formatConfidence } from './confidence';
import { Mentions } from './entry-list';
import { deleteEntry, mayEditEntry, patchEntry } from './entry-requests';
import { ChronicleEntryVersions, DiaryEntryVersions } from './entry-versions';
import { EditEntryForm } from './lazy-forms';
import { useIsOwn } from './use-is-own';

type Entry = Schemas['Entry'];

export default function EntryPage(): ReactNode {
  const query = useRead('/entries/{entry}', { path: { entry: usePathParameter('entry') } });
  return <LoadedPage query={query}>{(entry) => <EntryView entry={entry} />}</LoadedPage>;
}

function EntryView({ entry }: { entry: Entry }): ReactNode {
  const { may } = useCampaign();
  const { id, chronicle, subject } = entry;
  return (
    <Page
      title={entry.title}
      label={
        <>
          {chronicle ? 'Chronicle entry' : 'Diary entry'} <SecretMark of={entry} />
        </>
      }
      actions={mayEditEntry(may, entry) && <EntryActions entry={entry} />}
    >
      {entry.date && <ToComeNotice date={entry.date} />}
      <Columns aside={<EntryFacts entry={entry} />}>
        <Section title={entry.date?.label ?? 'Undated'}>
          <Prose of={entry} field="body" />
        </Section>
        {chronicle && may.chronicle && <ChronicleEntryVersions parent={chronicle.id} id={id} />}
        {!chronicle && may.play(subject) && <DiaryEntryVersions parent={subject.id} id={id} />}
      </Columns>
    </Page>
  );
}

function EntryFacts({ entry }: { entry: Entry }): ReactNode {
  const { chronicle, subject, author, place } = entry;
  return (
    <Facts>
      <Fact label="Chronicle">
        {chronicle && <RecordLink type="chronicle" record={chronicle} />}
      </Fact>
      <Fact label={chronicle ? 'About' : 'Diary of'}>
        <RecordLink type="character" record={subject} />
      </Fact>
      <Fact label="Author">{author && <RecordLink type="character" record={author} />}</Fact>
      <Fact label="Place">{place && <RecordLink type="place" record={place} />}</Fact>
      <Fact label="Confidence">{formatConfidence(entry.confidence)}</Fact>
      <Fact label="Mentions">{entry.mentions.length > 0 && <Mentions of={entry} />}</Fact>
      <AnnotationFacts of={entry} />
    </Facts>
  );
}

function EntryActions({ entry }: { entry: Entry }): ReactNode {
  const goTo = useGoTo();
  const { id, chronicle, subject } = entry;
  const name = `“${entry.title}”`;
  const isOwn = useIsOwn(id);
  const { may } = useCampaign();
  const publishing = useSave({
    send: (api) => patchEntry(api, entry, { visibility: 'public' }),
    saved: () => `${name} is published.`,
  });
  const parent = chronicle
    ? pathOf({ type: 'chronicle', ...chronicle })
    : pathOf({ type: 'character', ...subject });
  return (
    <>
      <DialogButton id="edit" title={`Edit ${name}`} label="Edit" button={{ variant: 'filled' }}>
        <EditEntryForm entry={entry} />
      </DialogButton>
      {(chronicle ? isOwn : may.manage) && entry.visibility !== 'public' && (
        <Button
          variant="default"
          loading={publishing.isPending}
          onClick={() => publishing.mutate()}
        >
          {chronicle ? 'Publish' : 'Reveal'}
        </Button>
      )}
      <HistoryButton id={id} />
      {(isOwn || !chronicle) && (
        <DeleteButton
          id={id}
          name={name}
          send={(api) => deleteEntry(api, entry)}
          onDeleted={() => goTo(parent)}
        />
      )}
    </>
  );
}

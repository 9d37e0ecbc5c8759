import { Button } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { Loaded, Loading } from '../../components/loaded';
import { Empty, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { ProblemNotice } from '../../components/problem-notice';
import { DialogButton } from '../../forms/dialog';
import { countOf } from '../../text/words';
import { EntryList } from '../chronicles/entry-list';
import { NewEntryForm } from '../chronicles/lazy-forms';
import { LARGEST_PAGE, useEveryPage } from '../chronicles/use-every-page';
import { FileReportButton } from './file-report-button';
import { RivalReports } from './rival-reports';

type Report = Schemas['Report'];

const TITLE = 'The Watchers’ desk';
const [VICTIMS_SHOWN, ENTRIES_SHOWN] = [10, 5];

export default function DeskPage(): ReactNode {
  const { may, viewer } = useCampaign();
  if (!may.seesSecrets && viewer.role !== 'watcher') {
    return (
      <Page title={TITLE}>
        <Empty>
          This desk is for Watchers and the Storyteller. What they have published is in the{' '}
          <CampaignLink to="chronicles">chronicles</CampaignLink>.
        </Empty>
      </Page>
    );
  }
  return (
    <Page
      title={TITLE}
      actions={
        may.chronicle && (
          <>
            <DialogButton id="new entry" title="Write an entry" button={{ variant: 'filled' }}>
              <NewEntryForm />
            </DialogButton>
            <FileReportButton />
          </>
        )
      }
    >
      <OpenReports />
      <LatestEntries />
    </Page>
  );
}

/** A confirmed report stays beside its open rivals, since it decides what can become of them. */
function OpenReports(): ReactNode {
  const { asOf } = useCampaign();
  const [shown, setShown] = useState(VICTIMS_SHOWN);
  const query = { sort: 'entry', limit: LARGEST_PAGE, asOf } as const;
  const list = useEveryPage(useList('/reports', { query }));
  return (
    <Loaded query={list}>
      {({ items }) => {
        if (list.isFetchNextPageError) return <ProblemNotice error={list.error} />;
        if (list.hasNextPage) return <Loading />;
        const standing = items.filter(({ status }) => status !== 'rejected');
        const groups = Object.values(groupBy(standing, ({ victim }) => victim.id))
          .filter((reports) => reports.some(({ status }) => status === 'open'))
          .reverse();
        return (
          <>
            {groups.length === 0 && (
              <Section title="Open reports">
                <Empty>No report is waiting. File one when word of a beheading comes in.</Empty>
              </Section>
            )}
            {groups.slice(0, shown).map((reports) => (
              <VictimSection key={reports[0]?.victim.id} reports={reports} />
            ))}
            {groups.length > shown && (
              <Button variant="default" onClick={() => setShown(shown + VICTIMS_SHOWN)}>
                Show more ({countOf(groups.length - shown, 'death')} left)
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function VictimSection({ reports }: { reports: readonly Report[] }): ReactNode {
  const victim = reports[0]?.victim;
  if (!victim) return null;
  return (
    <Section
      title={`${countOf(reports.length, 'report')} of the death of ${victim.name}`}
      actions={<FileReportButton victim={victim} />}
    >
      <RivalReports reports={reports} />
    </Section>
  );
}

function LatestEntries(): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/entries', { query: { sort: '-entry', limit: ENTRIES_SHOWN, asOf } });
  return (
    <Section
      title="Latest entries"
      actions={<CampaignLink to="chronicles">All chronicles</CampaignLink>}
    >
      <PagedList list={list} empty="Nothing is written yet. Open a chronicle, then write in it.">
        {(entries) => <EntryList entries={entries} namesChronicle />}
      </PagedList>
    </Section>
  );
}

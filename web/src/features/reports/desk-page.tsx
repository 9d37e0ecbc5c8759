import { groupBy, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useList, useWholeList } from '../../campaign/queries';
import { useGrowingList } from '../../components/growing-list';
import { Loaded } from '../../components/loaded';
import { Empty, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { DialogButton } from '../../forms/dialog';
import { countOf } from '../../text/words';
import { EntryList } from '../chronicles/entry-list';
import { NewEntryForm } from '../chronicles/lazy-forms';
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
  const list = useWholeList('/reports', { query: { underReview: true, asOf } });
  return (
    <Loaded query={list}>
      {({ items }) => (
        <ReportsByVictim reports={items.filter(({ status }) => status !== 'rejected')} />
      )}
    </Loaded>
  );
}

function ReportsByVictim({ reports }: { reports: readonly Report[] }): ReactNode {
  const byVictim = groupBy(reports, ({ victim }) => victim.id);
  const victims = uniqBy(
    reports.map(({ victim }) => victim),
    ({ id }) => id,
  ).reverse();
  const { shown, moreButton } = useGrowingList(victims, VICTIMS_SHOWN);
  if (victims.length === 0) {
    return (
      <Section title="Open reports">
        <Empty>No report is waiting. File one when word of a beheading comes in.</Empty>
      </Section>
    );
  }
  return (
    <>
      {shown.map((victim) => {
        const rivals = byVictim[victim.id] ?? [];
        const title = `${countOf(rivals.length, 'report')} of the death of ${victim.name}`;
        return <RivalReports key={victim.id} title={title} victim={victim} reports={rivals} />;
      })}
      {moreButton}
    </>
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

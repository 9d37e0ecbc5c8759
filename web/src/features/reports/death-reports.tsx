import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useList } from '../../campaign/queries';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { FileReportButton } from './file-report-button';
import { RivalReports } from './rival-reports';

/** Every report of a victim, of any date and status. The section is left out until there is one. */
export function DeathReports({ victim }: { victim: Reference }): ReactNode {
  const list = useList('/reports', { query: { victim: victim.id, asOf: undefined } });
  if (!list.error && !list.data?.total) return null;
  return (
    <Section title="Reports of this death" actions={<FileReportButton victim={victim} />}>
      <PagedList list={list} empty="Nobody has reported it.">
        {(reports) => <RivalReports reports={reports} />}
      </PagedList>
    </Section>
  );
}

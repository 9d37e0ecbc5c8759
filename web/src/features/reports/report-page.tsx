import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink, useGoTo } from '../../campaign/links';
import { useRead, useWholeList } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { HistoryButton } from '../../components/history-button';
import { lazyExport } from '../../components/lazy-export';
import { Loaded } from '../../components/loaded';
import { LoadedPage } from '../../components/loaded-page';
import { Page } from '../../components/page';
import { RevealButton } from '../../components/secret-mark';
import { ToComeNotice } from '../../components/to-come-notice';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { useIsOwn } from '../chronicles/use-is-own';
import { nameReport } from './report-claims';
import { RivalReports } from './rival-reports';

type Report = Schemas['Report'];

const EditReportForm = lazyExport(() => import('./report-forms'), 'EditReportForm');

export default function ReportPage(): ReactNode {
  const query = useRead('/reports/{report}', { path: { report: usePathParameter('report') } });
  return <LoadedPage query={query}>{(report) => <ReportView report={report} />}</LoadedPage>;
}

function ReportView({ report }: { report: Report }): ReactNode {
  const { may } = useCampaign();
  const { id, victim } = report;
  const list = useWholeList('/reports', { query: { victim: victim.id, asOf: undefined } });
  return (
    <Page
      title={upperFirst(nameReport(report))}
      label="Report of a beheading"
      actions={may.chronicle && <ReportActions report={report} />}
    >
      <ToComeNotice date={report.date} />
      <p className="lede">
        It is said that <RecordLink type="character" record={victim} /> was beheaded.
      </p>
      <Loaded query={list}>
        {({ items }) => {
          const rivals = items.filter((one) => one.id !== id);
          return (
            <RivalReports
              title={rivals.length > 0 ? 'This report, then its rivals' : 'The only report'}
              victim={victim}
              reports={[report, ...rivals]}
              current={id}
            />
          );
        }}
      </Loaded>
    </Page>
  );
}

function ReportActions({ report }: { report: Report }): ReactNode {
  const { may } = useCampaign();
  const goTo = useGoTo();
  const { id } = report;
  const isOwn = useIsOwn(id);
  const isOpen = report.status === 'open';
  const params = { path: { report: id } };
  return (
    <>
      {isOpen && (
        <DialogButton id="edit" title="Edit the report" label="Edit" button={{ variant: 'filled' }}>
          <EditReportForm id={id} isOwn={isOwn} />
        </DialogButton>
      )}
      <RevealButton
        of={report}
        name="The report"
        label="Reveal"
        reveal={(api) => api.PATCH('/reports/{report}', { params, body: { visibility: 'public' } })}
      />
      <RevealButton
        of={{ visibility: report.victorVisibility }}
        name="The victor"
        label="Reveal the victor"
        reveal={(api) =>
          api.PATCH('/reports/{report}', { params, body: { victorVisibility: 'public' } })
        }
      />
      <HistoryButton id={id} />
      {(may.manage || (isOwn && isOpen)) && (
        <DeleteButton
          id={id}
          name="the report"
          verb={isOpen ? 'Withdraw' : 'Delete'}
          send={(api) => api.DELETE('/reports/{report}', { params })}
          onDeleted={() => goTo('desk')}
        />
      )}
    </>
  );
}

import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { useParameter } from '../../campaign/view';
import { Empty, Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { Byline } from './byline';
import classes from './history.module.css';
import { UndoButton } from './undo-button';

export default function HistoryPage(): ReactNode {
  const { may } = useCampaign();
  const [record] = useParameter('record');
  const [actingFor] = useParameter('actingFor');
  const revisions = useList(
    '/history',
    { query: { record, actingFor } },
    { enabled: may.readHistory },
  );
  if (!may.readHistory) {
    return (
      <Page title="History">
        <Empty>The history is shown only to those who are signed in and read as themselves.</Empty>
      </Page>
    );
  }
  const records = revisions.data?.items.flatMap((revision) => revision.records);
  const name = records?.find(({ id }) => id === record)?.name ?? 'one record';
  const whose = may.manage ? 'Every change' : 'Your own changes';
  return (
    <Page
      title="History"
      actions={
        (record ?? actingFor) && (
          <Button variant="default" component={CampaignLink} to="history">
            Show all changes
          </Button>
        )
      }
    >
      <p className="lede">
        {whose}
        {record && ` to ${name}`}
        {actingFor && ` made for ${actingFor}`}, newest first.
      </p>
      <PagedList list={revisions} empty="No change has been made yet.">
        {(items) => (
          <ol className="rows">
            {items.map((revision) => (
              <li key={revision.id} className={classes.revision}>
                <div>
                  <CampaignLink to={`history/${revision.id}`}>{revision.summary}</CampaignLink>
                  <Byline {...revision} />
                </div>
                <UndoButton revision={revision} />
              </li>
            ))}
          </ol>
        )}
      </PagedList>
    </Page>
  );
}

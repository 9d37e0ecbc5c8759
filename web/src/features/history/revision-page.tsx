import { Box, Button, Center } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { Loaded } from '../../components/loaded';
import { LoadedPage } from '../../components/loaded-page';
import { Notice } from '../../components/notice';
import { Empty, Page } from '../../components/page';
import { countOf, formatInstant } from '../../text/words';
import { Byline } from './byline';
import { RecordChanges } from './record-changes';
import { UndoButton } from './undo-button';

export default function RevisionPage(): ReactNode {
  const query = useRead('/history/{revision}', {
    path: { revision: usePathParameter('revision') },
  });
  return (
    <LoadedPage query={query}>
      {(revision) => (
        <Page
          title={`Change of ${formatInstant(revision.recordedAt)}`}
          label={
            revision.recordCount > 1
              ? `History · ${countOf(revision.recordCount, 'record')}`
              : 'History'
          }
          actions={<UndoButton revision={revision} />}
        >
          <p className="lede">{revision.summary}</p>
          <Box mb="lg">
            <Byline {...revision} />
          </Box>
          {revision.undoneBy && (
            <Notice>
              This was undone. To redo it, open{' '}
              <CampaignLink to={`history/${revision.undoneBy}`}>the undo</CampaignLink>.
            </Notice>
          )}
          {revision.undoes && (
            <Notice>
              This takes back{' '}
              <CampaignLink to={`history/${revision.undoes}`}>an earlier change</CampaignLink>.
            </Notice>
          )}
          {revision.recordCount === 0 && (
            <Empty>What this changed is no longer there to show.</Empty>
          )}
          <Records key={revision.id} page={revision} />
        </Page>
      )}
    </LoadedPage>
  );
}

/** One page of a revision's records, and on request the next. */
function Records({ page }: { page: Schemas['RevisionDetail'] }): ReactNode {
  const [showsMore, setShowsMore] = useState(false);
  const next = useRead(
    '/history/{revision}',
    { path: { revision: page.id }, query: { cursor: page.nextCursor ?? '' } },
    { enabled: showsMore },
  );
  return (
    <>
      {page.records.map((record) => (
        <RecordChanges key={`${record.type} ${record.id}`} record={record} />
      ))}
      {showsMore && <Loaded query={next}>{(more) => <Records page={more} />}</Loaded>}
      {!showsMore && page.nextCursor && (
        <Center mt="md">
          <Button variant="default" onClick={() => setShowsMore(true)}>
            Show more
          </Button>
        </Center>
      )}
    </>
  );
}

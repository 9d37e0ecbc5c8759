import type { ReactNode } from 'react';
import { useCampaign } from '../../../campaign/campaign-context';
import { RecordLink } from '../../../campaign/links';
import { useList } from '../../../campaign/queries';
import { Fact } from '../../../components/facts';
import { PagedList } from '../../../components/paged-list';
import { PeriodNote } from '../../../components/period';

/** Who watches a character, and whom they watch. */
export function AssignmentFacts({ id }: { id: string }): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/characters/{character}/assignments', {
    path: { character: id },
    query: { sort: 'date', limit: 12, asOf },
  });
  if (!list.error && !list.data?.total) return null;
  return (
    <Fact label="The Watchers">
      <PagedList list={list} empty="None">
        {(assignments) =>
          assignments.map((one, index) => (
            <div key={index}>
              {one.subject.id === id ? 'Watched by ' : 'Watches '}
              <RecordLink
                type="character"
                record={one.subject.id === id ? one.watcher : one.subject}
              />{' '}
              <PeriodNote of={one} />
            </div>
          ))
        }
      </PagedList>
    </Fact>
  );
}

import { Suspense, type ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useWholeList } from '../../campaign/queries';
import { lazyExport } from '../../components/lazy-export';
import { Loaded, Loading } from '../../components/loaded';

const RivalReports = lazyExport(() => import('./rival-reports'), 'RivalReports');

/** Every report of a victim, of any date and status. Most deaths have none, and load no code for them. */
export function DeathReports({ victim }: { victim: Reference }): ReactNode {
  const list = useWholeList('/reports', { query: { victim: victim.id, asOf: undefined } });
  if (!list.error && !list.data?.total) return null;
  return (
    <Loaded query={list}>
      {({ items }) => (
        <Suspense fallback={<Loading />}>
          <RivalReports title="Reports of this death" victim={victim} reports={items} />
        </Suspense>
      )}
    </Loaded>
  );
}

import { lazy, Suspense, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import { lazyExport } from '../../components/lazy-export';
import { LoadedPage } from '../../components/loaded-page';
import { Empty, Page } from '../../components/page';
import { GameFigures } from './game-figures';
import { LatestBeheadings } from './latest-beheadings';
import { Leaders } from './leaders';
import classes from './overview.module.css';

const FirstSteps = lazy(() => import('./first-steps'));
const OpenDuels = lazyExport(() => import('../duels/open-duels'), 'OpenDuels');
const OverviewActions = lazy(() => import('./overview-actions'));

export default function OverviewPage(): ReactNode {
  const { asOf, may, viewer } = useCampaign();
  const anyone = useRead('/characters', { query: { limit: 1, asOf: undefined } });
  return (
    <LoadedPage query={anyone}>
      {({ total }) => (
        <Page
          title={asOf ? `The Game as of ${asOf}` : 'The Game today'}
          label="Overview"
          actions={<Suspense>{may.manage && total > 0 && <OverviewActions />}</Suspense>}
        >
          <Suspense>{may.manage && <FirstSteps characterCount={total} />}</Suspense>
          {total === 0 ? (
            !may.manage && <Empty>The Storyteller has recorded nobody yet.</Empty>
          ) : (
            <>
              <Suspense>{viewer.role !== 'guest' && <OpenDuels />}</Suspense>
              <GameFigures characterCount={total} />
              <div className={classes.columns}>
                <Leaders />
                <LatestBeheadings />
              </div>
            </>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

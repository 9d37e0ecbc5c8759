import { usePrevious } from '@mantine/hooks';
import { differenceBy } from 'es-toolkit';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { Loading } from '../../components/loaded';
import { LoadedPage } from '../../components/loaded-page';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { ToComeNotice } from '../../components/to-come-notice';
import { Verdict, Warnings } from '../deeds/verdict';
import { describeBreach } from '../deeds/verdict-words';
import { DuelOdds } from '../odds/duel-odds';
import { DuelFacts } from './duel-facts';
import { DuelStamps } from './duel-stamps';
import { describeState, titleOf, type Duel } from './duel-words';
import classes from './duel.module.css';
import { Fighters } from './fighters';
import { LiveDuels } from './live-duels';
import { showTable, TABLE_ID } from './show-table';
import { Story } from './story';

const Controls = lazy(() => import('./controls/duel-controls'));
const StorytellerActions = lazy(() => import('./controls/storyteller-actions'));

export default function DuelPage(): ReactNode {
  const query = useRead('/duels/{duel}', { path: { duel: usePathParameter('duel') } });
  return (
    <>
      <LiveDuels />
      <LoadedPage query={query}>{(duel) => <DuelView duel={duel} />}</LoadedPage>
    </>
  );
}

function DuelView({ duel }: { duel: Duel }): ReactNode {
  const { may, viewer } = useCampaign();
  const { status, beheading, stakes } = duel;
  const [a, b] = duel.combatants;
  const hasControls = status !== 'ended' && (may.manage || viewer.characters.some(may.play));
  const hasJustEnded = usePrevious(status) === 'open' && status === 'ended';
  useEffect(() => {
    if (hasJustEnded) showTable();
  }, [hasJustEnded]);
  // The Quickening's verdict names the Rules that the beheading broke.
  const breaches = differenceBy(
    duel.breaches,
    beheading?.verdict?.breaches ?? [],
    ({ rule }) => rule,
  );
  return (
    <Page
      title={titleOf(duel)}
      label={
        <>
          Duel <DuelStamps duel={duel} />
        </>
      }
    >
      <ToComeNotice date={duel.date} />
      {breaches.length > 0 && (
        <Notice
          tone="warning"
          title={breaches.length > 1 ? 'Rules are broken' : 'A Rule is broken'}
        >
          <p>{breaches.map(describeBreach).join(' ')}</p>
        </Notice>
      )}
      <Warnings warnings={duel.warnings} />
      <div id={TABLE_ID} className={classes.table} data-status={status}>
        <Fighters duel={duel} />
        {status === 'open' && <Story duel={duel} />}
        <div className={classes.turn}>
          <p role="status" tabIndex={-1} className={classes.state}>
            {describeState(duel)}
          </p>
          <Suspense fallback={<Loading />}>{hasControls && <Controls duel={duel} />}</Suspense>
        </div>
      </div>
      {beheading && (
        <Section
          title="The Quickening"
          actions={
            <CampaignLink to={pathOf({ type: 'beheading', id: beheading.id })}>
              See the beheading
            </CampaignLink>
          }
        >
          <Verdict deed={beheading} />
        </Section>
      )}
      {status === 'ended' && (
        <Section title="How it went">
          <Story duel={duel} />
        </Section>
      )}
      {status !== 'ended' && a && b && (
        <Section title="The odds before it">
          <DuelOdds
            a={a}
            b={b}
            stakes={stakes}
            date={status === 'open' ? duel.date.value : undefined}
          />
        </Section>
      )}
      <Section
        title="About this duel"
        actions={<Suspense>{may.manage && <StorytellerActions duel={duel} />}</Suspense>}
      >
        <DuelFacts duel={duel} />
      </Section>
    </Page>
  );
}

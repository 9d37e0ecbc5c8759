import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { Loading } from '../../components/loaded';
import { LoadedPage } from '../../components/loaded-page';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { dateReadingQuery } from '../../fields/date-reading';
import { Verdict, Warnings } from '../deeds/verdict';
import { describeBreach } from '../deeds/verdict-words';
import { DuelOdds } from '../odds/duel-odds';
import { DuelFacts } from './duel-facts';
import { DuelStamps } from './duel-stamps';
import { describeState, isLaterDay, titleOf, type Duel } from './duel-words';
import classes from './duel.module.css';
import { Fighters } from './fighters';
import { LiveDuels } from './live-duels';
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
  return (
    <Page
      title={titleOf(duel)}
      label={
        <>
          Duel <DuelStamps duel={duel} />
        </>
      }
    >
      <ToCome duel={duel} />
      {duel.breaches.map((breach) => (
        <Notice key={breach.rule} tone="warning" title="A Rule is broken">
          <p>{describeBreach(breach)}</p>
        </Notice>
      ))}
      <Warnings warnings={duel.warnings} />
      <div className={classes.table} data-status={status}>
        <Fighters duel={duel} />
        {status === 'open' && <Story duel={duel} />}
        <div className={classes.turn}>
          <p role="status" className={classes.state}>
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

/** A duel is shown whole at any date, so one that lies after the chosen date says so. */
function ToCome({ duel }: { duel: Duel }): ReactNode {
  const { asOf } = useCampaign();
  const enabled = asOf !== undefined;
  const chosen = useQuery({ ...dateReadingQuery(asOf ?? ''), enabled }).data;
  const begins = useQuery({ ...dateReadingQuery(duel.date.value), enabled }).data?.earliest;
  if (!chosen?.latest || !begins || !isLaterDay(begins, chosen.latest)) return null;
  return <Notice>As of {chosen.label}, this duel is still to come.</Notice>;
}

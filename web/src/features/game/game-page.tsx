import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { read } from '../../api/client';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { campaignKey, useRead } from '../../campaign/queries';
import { useParameter } from '../../campaign/view';
import { LoadedPage } from '../../components/loaded-page';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { formatNumber } from '../../text/words';
import { DeedStamps } from '../deeds/deed-stamps';
import { ClaimPrizeButton, DeclareGatheringButton } from '../deeds/record-deed-buttons';
import { PrizeForecast } from '../odds/prize-forecast';
import classes from './game.module.css';
import { RemainingCards } from './remaining-cards';

type Game = Omit<Schemas['Game'], 'remaining'> & { items: Reference[]; total: number };

export default function GamePage(): ReactNode {
  const scope = useCampaign();
  const { api, asOf, may } = scope;
  const limit = Number(useParameter('limit')[0]) || undefined;
  // The list of those who remain is a part of the reply, so `useList` cannot page it.
  const query = useInfiniteQuery({
    queryKey: [...campaignKey(scope), 'game', asOf, limit],
    queryFn: ({ signal, pageParam: cursor }) =>
      read(api.GET('/game', { params: { query: { asOf, limit, cursor } }, signal })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ remaining }) => remaining.nextCursor,
    select: ({ pages }): Game => {
      const { remaining, ...game } = pages[0] as Schemas['Game'];
      const items = pages.flatMap((page) => page.remaining.items);
      return { ...game, items, total: remaining.total };
    },
    placeholderData: (data, last) => (last?.queryKey[2] === scope.as ? data : undefined),
  });
  const hint = may.manage && !asOf ? ' Add one to the roster, or record a First Death.' : '';
  return (
    <LoadedPage query={query}>
      {(game) => (
        <Page title="Who remains" label="The Game" actions={may.manage && <GameActions />}>
          <Standing game={game} />
          {game.uncertain && <Notice>Some dates are too loose to be sure who lived then.</Notice>}
          <Section title="Still in the Game">
            <PagedList list={query} empty={`No immortal is alive.${hint}`}>
              {(people) => <RemainingCards people={people} />}
            </PagedList>
          </Section>
          {game.total > 1 && <PrizeForecast />}
        </Page>
      )}
    </LoadedPage>
  );
}

/** What is left to declare does not depend on the chosen date. */
function GameActions(): ReactNode {
  const { data } = useRead('/game', { query: { limit: 1, asOf: undefined } });
  if (!data) return null;
  const { gathering, prize } = data;
  const { items, total } = data.remaining;
  if (!gathering) return <DeclareGatheringButton />;
  // A ruleset may have several Games, each with its own Prize.
  if (prize && total <= 1) return null;
  return <ClaimPrizeButton claimant={total === 1 ? items[0] : undefined} />;
}

function Standing({ game: { gathering, prize, total, uncertain } }: { game: Game }): ReactNode {
  return (
    <dl className={classes.standing}>
      <div className="card">
        <dt className="label">Living immortals</dt>
        <dd className={classes.figure}>
          {uncertain && 'Perhaps '}
          {formatNumber(total)}
        </dd>
      </div>
      <div className="card">
        <dt className="label">The Gathering</dt>
        <dd className={classes.figure}>{gathering ? 'Has begun' : 'Has not begun'}</dd>
        {gathering && <Dated deed={gathering} />}
      </div>
      <div className="card">
        <dt className="label">The Prize</dt>
        <dd className={classes.figure}>
          <RecordLink type="character" record={prize?.claimant} fallback="Unclaimed" />
        </dd>
        {prize && <Dated deed={prize} />}
      </div>
    </dl>
  );
}

function Dated({ deed }: { deed: Schemas['Gathering' | 'Prize'] }): ReactNode {
  return (
    <dd>
      <CampaignLink to={pathOf({ type: deed.kind, id: deed.id })}>{deed.date.label}</CampaignLink>
      {deed.place && `, ${deed.place.name}`} <DeedStamps deed={deed} />
    </dd>
  );
}

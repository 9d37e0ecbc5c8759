import { Button } from '@mantine/core';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { LoadFailure } from '../../components/loaded';
import { SecretMark } from '../../components/secret-mark';
import { awaitedIn, describeState, fightersOf, includes, titleOf, type Duel } from './duel-words';
import { LiveDuels } from './live-duels';
import classes from './open-duels.module.css';

/** A call to the viewer's open duels and challenges. It shows nothing if there are none. */
export function OpenDuels(): ReactNode {
  const { may, viewer } = useCampaign();
  if (!may.seesSecrets && viewer.characters.length === 0) return null;
  return (
    <>
      <LiveDuels />
      <Calls status="open" />
      <Calls status="challenged" />
    </>
  );
}

function Calls({ status }: { status: Duel['status'] }): ReactNode {
  const { may, viewer } = useCampaign();
  const [first, second] = viewer.characters;
  // The list takes one character, so a player of several reads a longer page and picks from it.
  const narrowed = second ? { limit: 50 } : { limit: 3, character: first?.id };
  const query = useRead('/duels', {
    query: { status, sort: '-entry', ...narrowed, asOf: undefined },
  });
  if (!query.data) return query.error && <LoadFailure error={query.error} retry={query.refetch} />;
  const { items, nextCursor } = query.data;
  const own = items.filter(
    (duel) => may.seesSecrets || fightersOf(duel).some((one) => includes(viewer.characters, one)),
  );
  return (
    <>
      {own.map((duel) => (
        <Call key={duel.id} duel={duel} />
      ))}
      {nextCursor && (
        <p>
          <CampaignLink to={`duels?status=${status}&asOf=`}>
            {status === 'open' ? 'All duels under way' : 'All challenges'}
          </CampaignLink>
        </p>
      )}
    </>
  );
}

function Call({ duel }: { duel: Duel }): ReactNode {
  const { may } = useCampaign();
  const isTurn = (duel.refereed || duel.awaitedRoll !== null) && awaitedIn(duel).some(may.play);
  const isAsked = duel.status === 'challenged' && may.manage;
  const call = isAsked ? 'Answer it' : isTurn && !may.manage ? 'Your move' : 'Go to the duel';
  return (
    <div className={`card ${classes.call}`}>
      <Swords size="1.6em" aria-hidden />
      <p>
        <strong>{titleOf(duel)}</strong> <SecretMark of={duel} />
        <br />
        <span aria-live="polite">{describeState(duel)}</span>
      </p>
      <Button
        variant={isTurn && !may.manage ? 'filled' : 'default'}
        component={CampaignLink}
        to={`${pathOf({ type: 'duel', id: duel.id })}?asOf=`}
        aria-label={`${call}: ${titleOf(duel)}`}
      >
        {call}
      </Button>
    </div>
  );
}

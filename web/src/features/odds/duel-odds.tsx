import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useRead } from '../../campaign/queries';
import { countOf, formatNumber } from '../../text/words';
import { ODDS_SEED, OddsGate } from './odds-gate';
import { OddsResult } from './odds-result';
import { formatChance } from './odds-words';
import classes from './odds.module.css';

export interface DuelOddsProps {
  a: Reference;
  b: Reference;
  stakes: Schemas['Duel']['stakes'];
  /** By default, the campaign's present. */
  date?: string;
}

/** Who is likely to win, by many duels that the server fights. */
export function DuelOdds(props: DuelOddsProps): ReactNode {
  const { may } = useCampaign();
  return (
    <OddsGate playsAll={may.play(props.a) && may.play(props.b)}>
      <Figures {...props} />
    </OddsGate>
  );
}

function Figures({ a, b, stakes, date }: DuelOddsProps): ReactNode {
  const query = useRead(
    '/odds',
    { query: { a: a.id, b: b.id, stakes, seed: ODDS_SEED, asOf: date } },
    // Otherwise each move of a duel would have its odds worked out again.
    { staleTime: 'static', gcTime: 0 },
  );
  return (
    <div aria-live="polite" aria-busy={query.isFetching}>
      <OddsResult query={query}>{(odds) => <OddsBar odds={odds} />}</OddsResult>
    </div>
  );
}

function OddsBar({ odds: { a, b, trials, rounds } }: { odds: Schemas['Odds'] }): ReactNode {
  const undecided = trials - a.wins - b.wins;
  return (
    <>
      <div className={classes.sides}>
        {[a, b].map(({ character, chance }) => (
          <p key={character.id}>
            <span className={classes.chance}>{formatChance(chance)}</span> {character.name}
          </p>
        ))}
      </div>
      <div className={classes.bar} aria-hidden>
        <span style={{ width: `${a.chance * 100}%` }} />
        <span style={{ width: `${b.chance * 100}%` }} />
      </div>
      <p className={classes.note}>
        From {countOf(trials, 'duel')} that the server fought
        {rounds !== null && `, typically of ${countOf(rounds, 'round')}`}.
        {undecided > 0 && ` In ${formatNumber(undecided)} neither won the stakes.`}
      </p>
    </>
  );
}

import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Empty, Section } from '../../components/page';
import { countOf, formatNumber } from '../../text/words';
import { ODDS_SEED, OddsGate } from './odds-gate';
import { OddsResult } from './odds-result';
import { formatChance, formatInterval } from './odds-words';
import classes from './odds.module.css';

const SHOWN_AT_FIRST = 10;

/** Each remaining immortal's chance of being the last, as a section of a page. */
export function PrizeForecast(): ReactNode {
  return (
    <Section title="Who will win the Prize" id="forecast">
      <OddsGate>
        <Forecast />
      </OddsGate>
    </Section>
  );
}

function Forecast(): ReactNode {
  const { asOf } = useCampaign();
  // A forecast takes the service seconds, so coming back to the tab does not ask again.
  const query = useRead('/game/odds', { query: { seed: ODDS_SEED, asOf } }, { staleTime: 300_000 });
  return (
    <div aria-busy={query.isFetching} className={classes.forecast}>
      <OddsResult query={query}>{(odds) => <Contenders odds={odds} />}</OddsResult>
    </div>
  );
}

function Contenders({ odds: { items, trials } }: { odds: Schemas['GameOdds'] }): ReactNode {
  const { may } = useCampaign();
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return <Empty>No immortal remains to win it.</Empty>;
  const shown = showsAll ? items : items.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ol className={classes.contenders}>
        {shown.map(({ character, chance, interval, game }) => (
          <li key={character.id}>
            <span>
              <RecordLink type="character" record={character} />{' '}
              {game !== undefined && <span className="label">Game {game}</span>}
            </span>
            <span>
              {formatChance(chance)} <small className="faint">({formatInterval(interval)})</small>
            </span>
            <span className={classes.bar} aria-hidden>
              <span style={{ width: `${chance * 100}%` }} />
            </span>
          </li>
        ))}
      </ol>
      {shown.length < items.length && (
        <Button variant="default" mt="xs" onClick={() => setShowsAll(true)}>
          Show all {formatNumber(items.length)}
        </Button>
      )}
      <p className={classes.note}>
        The server played the Game to its end {countOf(trials, 'time')}, pairing those who remain at
        random. The range allows for the luck of its dice.
        {may.seesSecrets && ' Secret immortals and beheadings count, so players see other figures.'}
      </p>
    </>
  );
}

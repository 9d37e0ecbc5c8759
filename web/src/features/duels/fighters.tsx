import { partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Stamp } from '../../components/stamp';
import { Portrait } from '../characters/portrait';
import { InviteButton } from '../settings/invite-button';
import { awaitedIn, includes, sideOf, type Duel } from './duel-words';
import classes from './fighters.module.css';

type Line = Schemas['ConditionLine'];

/** The two sides, face to face, with each fighter's wounds and pools. */
export function Fighters({ duel }: { duel: Duel }): ReactNode {
  const sides = partition(duel.fighters, ({ character }) => sideOf(duel, character) === 0);
  return (
    <section aria-label="Fighters" className={classes.sides}>
      {sides.map((fighters, side) => (
        <div key={side} data-side={side}>
          {fighters.map((fighter, index) => (
            <FighterCard key={index} duel={duel} fighter={fighter} />
          ))}
        </div>
      ))}
    </section>
  );
}

function FighterCard({ duel, fighter }: { duel: Duel; fighter: Schemas['Fighter'] }): ReactNode {
  const { viewer } = useCampaign();
  const { character, condition, down } = fighter;
  // What a fighter was about to do means nothing once the duel is over.
  const lines = condition?.filter(({ kind }) => kind !== 'stance' || duel.status !== 'ended');
  const isAwaited = duel.refereed && includes(awaitedIn(duel), character);
  const isServers = includes(duel.auto, character);
  const isBeheaded = duel.outcome === 'beheaded' && duel.loser?.id === character?.id;
  return (
    <div className={classes.fighter} data-awaited={isAwaited || undefined}>
      <div className={classes.name}>
        {character && <Likeness character={character} />}
        <h2>
          <RecordLink type="character" record={character} fallback="Someone" />
        </h2>
        {includes(viewer.characters, character) && <Stamp tone="living">You</Stamp>}
        {isServers && <Stamp>Server plays</Stamp>}
        {character && duel.winner?.id === character.id && <Stamp tone="living">Winner</Stamp>}
        {down && <Stamp tone="grave">{isBeheaded ? 'Dead' : 'Down'}</Stamp>}
        {character && !isServers && duel.status !== 'ended' && (
          <InviteButton character={character} button={{ size: 'compact-xs', h: 26, ml: 'auto' }} />
        )}
      </div>
      {lines && <Condition lines={lines} />}
      {fighter.sheetWithheld && duel.status !== 'challenged' && (
        <p className={classes.small}>Their sheet is closed, so their wounds are too.</p>
      )}
    </div>
  );
}

/** A duel names its fighters without their portraits. It has only a few, so each is read alone. */
function Likeness({ character }: { character: Reference }): ReactNode {
  const { data } = useRead(
    '/characters/{character}',
    { path: { character: character.id }, query: { asOf: undefined } },
    { staleTime: 'static', gcTime: 0 },
  );
  return <Portrait character={data ?? character} size={30} />;
}

function Condition({ lines }: { lines: readonly Line[] }): ReactNode {
  const [gauges, rest] = partition(lines, ({ max }) => max !== null);
  const [pools, others] = partition(rest, ({ kind }) => kind === 'pool');
  return (
    <>
      {gauges.map(({ label, text, left, max }) => (
        <p key={label} className={classes.gauge}>
          <span>{label}</span>{' '}
          <span className={classes.track} aria-hidden>
            <span style={{ width: `${Math.max(0, (left ?? 0) / (max || 1)) * 100}%` }} />
          </span>
          <b>{text}</b>
        </p>
      ))}
      <Lines lines={pools} className={classes.pools} />
      <Lines lines={others} className={classes.small} />
    </>
  );
}

function Lines({ lines, className }: { lines: Line[]; className?: string }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={`${classes.lines} ${className}`}>
      {lines.map(({ label, text }) => (
        <li key={label}>
          {label} <b>{text}</b>
        </li>
      ))}
    </ul>
  );
}

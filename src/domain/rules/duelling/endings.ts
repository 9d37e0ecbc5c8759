import type { Referee } from './referee.js';
import type { Bout, Ending, Fighter } from './swordplay.js';

/** The id of the common rule on stakes. */
export const STAKES_RULE = 'C13';

type Named = Pick<Fighter, 'id' | 'name'>;

export interface Blow {
  readonly attacker: Named;
  readonly victim: Named;
}

export interface KillingBlow extends Blow {
  /** The blow destroys the body, so that nobody takes the head. */
  readonly destroyed?: boolean;
  /** Adds the steps that tell of the death. Not called if the victim lives. */
  narrate(): void;
  /** Called instead if the victim lives, before the ending is told: for the harm that is done. */
  holdBack?(): void;
}

/**
 * Applies the stakes to a blow that did harm, which may end the bout. `down` says whether the
 * victim is now unable to fight on. Call it after the wound's own steps.
 */
export function landWound(referee: Referee, bout: Bout, blow: Blow, down: boolean): void {
  const stakes = bout.terms?.stakes;
  if (bout.ending) return;
  if (stakes === 'first-blood') endWithoutDeath(referee, bout, blow, 'first-blood');
  else if (stakes === 'yield' && down) endWithoutDeath(referee, bout, blow, 'yielded');
}

/** Ends the bout with a death or, if its terms forbid that, with a victim who lives. */
export function landKillingBlow(referee: Referee, bout: Bout, blow: KillingBlow): void {
  const { stakes = 'head', survivors = [], merciful = [] } = bout.terms ?? {};
  const { attacker, victim, destroyed } = blow;
  if (bout.ending) return;
  const endShort = (outcome: Defeat): void => {
    blow.holdBack?.();
    endWithoutDeath(referee, bout, blow, outcome);
  };
  if (stakes === 'first-blood') return endShort('first-blood');
  if (stakes === 'yield') return endShort('yielded');
  if (merciful.includes(attacker.id)) return endShort('spared');
  if (survivors.includes(victim.id)) return endShort('escaped');
  const ending = { outcome: 'beheaded', victim: victim.id, victor: attacker.id } as const;
  bout.ending = destroyed ? { ...ending, destroyed } : ending;
  blow.narrate();
}

export function isBeheaded({ ending }: Bout, character: string): boolean {
  return ending?.outcome === 'beheaded' && ending.victim === character;
}

type Defeat = Exclude<Ending['outcome'], 'beheaded' | 'broken-off'>;

const WORDS: Record<Defeat, (winner: string, loser: string) => string> = {
  'first-blood': (winner, loser) => `${winner} draws first blood from ${loser}, and wins the duel.`,
  yielded: (winner, loser) => `${loser} is beaten, and ${winner} wins the duel.`,
  spared: (winner, loser) => `${winner} wins the duel, and lets ${loser} live.`,
  escaped: (winner, loser) => `${winner} has won, but ${loser} escapes before the last stroke.`,
};

export function endWithoutDeath(referee: Referee, bout: Bout, blow: Blow, outcome: Defeat): void {
  const { attacker, victim } = blow;
  bout.ending = { outcome, victim: victim.id, victor: attacker.id };
  referee.step(STAKES_RULE, () => WORDS[outcome](attacker.name, victim.name));
}

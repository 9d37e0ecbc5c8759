import { Refusal } from '../refusal.js';
import type { Ruleset } from '../ruleset.js';
import type { Referee } from './referee.js';
import { SimulationReferee } from './referees.js';
import type { Bout, Move, Swordplay } from './swordplay.js';
import { TableSwordplay } from './table-swordplay.js';

/** A duel that has not ended after this many rounds stops with no head taken. */
export const MAX_ROUNDS = 100;

/** A second limit on `playOut`, in case rounds are very long or never end. */
export const MAX_MOVES = 5000;

/** A swordplay that the server can fight by itself. */
export type Playable = Swordplay & Required<Pick<Swordplay, 'choose'>>;

const tableSwordplays = new WeakMap<Ruleset, Swordplay>();

export function isRefereedByDefault({ swordplay }: Ruleset): boolean {
  return swordplay !== undefined && !swordplay.optIn;
}

/** The ruleset's own swordplay for a refereed duel, and otherwise the one that the table fights by. */
export function swordplayOf(ruleset: Ruleset, refereed = isRefereedByDefault(ruleset)): Swordplay {
  if (refereed && ruleset.swordplay) return ruleset.swordplay;
  const swordplay = tableSwordplays.get(ruleset) ?? new TableSwordplay(ruleset);
  tableSwordplays.set(ruleset, swordplay);
  return swordplay;
}

export function isPlayable(swordplay: Swordplay): swordplay is Playable {
  return swordplay.choose !== undefined;
}

/** The ruleset's swordplay, or a refusal where the table does the fighting. */
export function assertPlayable(ruleset: Ruleset): Playable {
  const swordplay = swordplayOf(ruleset, true);
  if (isPlayable(swordplay)) return swordplay;
  const { hostSystem } = ruleset.credits;
  const cause = hostSystem
    ? `leaves swordplay to its host system, ${hostSystem}`
    : 'has no rules for swordplay';
  throw new Refusal(
    'invalid-action',
    `The ruleset ${ruleset.id} ${cause}, so the server can neither play a duel out nor give its odds. The table fights, and the duel records the moves.`,
    { rule: swordplay.rule },
  );
}

/**
 * Makes every move by the swordplay's own policy, changing the bout in place. A bout with no ending
 * afterwards has reached MAX_ROUNDS or MAX_MOVES. `onMove` is called after each move.
 */
export function playOut<R extends Referee>(
  swordplay: Playable,
  bout: Bout,
  refereeFor: (move: Move) => R,
  onMove?: (move: Move, referee: R) => void,
): void {
  for (let moves = 0; moves < MAX_MOVES && !bout.ending && bout.round <= MAX_ROUNDS; moves++) {
    const awaited = swordplay.awaiting(bout)[0];
    if (!awaited) return;
    const move = swordplay.choose(bout, awaited);
    const referee = refereeFor(move);
    swordplay.move(referee, bout, move);
    onMove?.(move, referee);
  }
}

/** Makes each move on offer on a copy of the bout, and plays the copy out if the ruleset can. */
export function simulateEachMove(swordplay: Swordplay, bout: Bout): Bout[] {
  const referee = new SimulationReferee('rehearsal');
  return swordplay.awaiting(bout).flatMap(({ character, options }) =>
    options.map((move) => {
      const copy = structuredClone(bout);
      swordplay.move(referee, copy, { character, move });
      if (isPlayable(swordplay)) playOut(swordplay, copy, () => referee);
      return copy;
    }),
  );
}

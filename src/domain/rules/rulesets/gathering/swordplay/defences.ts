import { describePool } from '../../../dice/storyteller-pool.js';
import type { Referee } from '../../../duelling/referee.js';
import { DIFFICULTY, DUEL } from '../tables.js';
import { dodgeDice, swordDice, currentTarget, type Duellist, type GatheringBout } from './bout.js';
import { demandDice } from './declarations.js';
import { assertOnlyDetails, ATTACKS, type Defence, type Details } from './moves.js';
import { formatDice, rollDice, countSuccesses } from './rolls.js';

/** A defence, and the dice that are given to it. */
export interface DefenceChoice {
  readonly defence: Defence;
  readonly dice: number;
}

export const NO_DEFENCE: DefenceChoice = { defence: 'no-defence', dice: 0 };

const VERBS = {
  parry: 'parries',
  'inside-parry': 'parries from the inside',
  block: 'blocks',
  dodge: 'dodges',
} as const;

export function parseDefence(
  bout: GatheringBout,
  defender: Duellist,
  defence: Defence,
  details?: Details,
): DefenceChoice {
  if (details) assertOnlyDetails(defence, details, defence === 'no-defence' ? [] : ['dice']);
  if (defence === 'no-defence') return NO_DEFENCE;
  const left = defence === 'dodge' ? dodgeDice(defender) : swordDice(defender);
  const dice = details?.dice;
  return {
    defence,
    dice: dice === undefined ? defaultDice(bout, defender, left) : demandDice(defender, dice, left),
  };
}

/** G12: whether the defence matches the attack's successes. */
export function rollDefence(
  referee: Referee,
  defender: Duellist,
  { defence, dice }: DefenceChoice,
  successes: number,
): boolean {
  if (defence === 'no-defence') return false;
  const inside = defence === 'inside-parry';
  const guarded = defence === 'block' && defender.intent?.move === 'guard';
  const difficulty = DIFFICULTY.usual + (inside ? DUEL.inside : 0) + (guarded ? DUEL.guarded : 0);
  const roll = rollDice(referee, inside ? 'parry' : defence, defender, dice, difficulty);
  referee.step(
    'G12',
    () =>
      `${defender.form.name} ${VERBS[defence]} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
  return countSuccesses(roll) >= successes;
}

/** The dice are shared evenly by the attacks still to be met and the defender's own. */
function defaultDice(bout: GatheringBout, defender: Duellist, left: number): number {
  let shares = 0;
  for (const other of bout.duellists) {
    if (willAttack(other) && currentTarget(bout, other) === defender) shares++;
  }
  if (!willAttack(defender)) return Math.ceil(left / shares);
  const spare = left - (defender.intent?.dice ?? left);
  return Math.ceil(spare > 0 ? spare / shares : left / (shares + 1));
}

function willAttack(duellist: Duellist): boolean {
  const { intent, acted } = duellist;
  return !acted && intent !== null && ATTACKS.has(intent.move) && swordDice(duellist) > 0;
}

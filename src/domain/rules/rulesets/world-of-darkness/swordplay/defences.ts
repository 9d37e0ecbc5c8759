import { describePool, formatDice } from '../../../dice/storyteller-pool.js';
import { DIFFICULTY, type Payment } from '../dice.js';
import type { Fight } from './book.js';
import { currentTarget, itemAt, type Duellist } from './bout.js';
import {
  assertOnlyDetails,
  findAttack,
  MANOEUVRE,
  ROLL_DETAILS,
  type Defence,
  type PoolDetails,
} from './moves.js';
import { buySuccesses, parsePayments } from './payments.js';
import { demandDice, dodgeDice, swordDice } from './pools.js';
import { rollDice, tellRoll } from './rolls.js';

export interface DefenceChoice {
  readonly defence: Defence;
  readonly dice: number;
  readonly payments?: readonly Payment[];
}

export const NO_DEFENCE: DefenceChoice = { defence: 'no-defence', dice: 0 };

const VERBS = {
  parry: 'parries',
  'inside-parry': 'parries from the inside',
  block: 'blocks',
  dodge: 'dodges',
} as const;

/** Fills in a defence's defaults, and refuses invalid details. Does not change the bout. */
export function parseDefence<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  move: Defence,
  details?: Details,
): DefenceChoice {
  const { book, bout } = fight;
  const rule = book.rules.combat;
  if (details) assertOnlyDetails(rule, move, details, move === 'no-defence' ? [] : ROLL_DETAILS);
  if (move === 'no-defence') return NO_DEFENCE;
  const defender = currentTarget(bout);
  const left = move === 'dodge' ? dodgeDice(book, defender) : swordDice(book, defender);
  return {
    defence: move,
    dice: demandDice(rule, defender, details?.dice ?? defaultDice(fight, defender, left), left),
    payments: parsePayments(book, defender, details),
  };
}

/** Returns the defence's successes. */
export function rollDefence<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  defender: D,
  { defence, dice, payments }: DefenceChoice,
): number {
  if (defence === 'no-defence') return 0;
  const { referee } = fight;
  const inside = defence === 'inside-parry';
  const guarded = defence === 'block' && defender.intent?.move === 'guard';
  const difficulty =
    DIFFICULTY.usual + (inside ? MANOEUVRE.inside : 0) + (guarded ? MANOEUVRE.guarded : 0);
  const name = inside ? 'parry' : defence;
  const bought = buySuccesses(fight, defender, payments);
  const roll = rollDice(referee, name, defender, dice, difficulty);
  return tellRoll(
    fight,
    roll,
    bought,
    () =>
      `${defender.form.name} ${VERBS[defence]} with ${formatDice(dice)} at difficulty ${difficulty}, and gets ${describePool(roll)}.`,
  );
}

/** Splits the dice evenly among the attacks still to come and the defender's own attack. */
function defaultDice<D extends Duellist, Details extends PoolDetails>(
  fight: Fight<D, Details>,
  defender: D,
  left: number,
): number {
  const { duellists } = fight.bout;
  let shares = 0;
  for (const other of duellists) {
    if (willAttack(fight, other) && itemAt(duellists, other.intent?.target) === defender) shares++;
  }
  if (!willAttack(fight, defender)) return Math.ceil(left / shares);
  const spare = left - (defender.intent?.dice ?? left);
  return Math.ceil(spare > 0 ? spare / shares : left / (shares + 1));
}

function willAttack<D extends Duellist, Details extends PoolDetails>(
  { book }: Fight<D, Details>,
  duellist: D,
): boolean {
  const { intent, acted } = duellist;
  if (acted || !intent || !findAttack(book, intent.move)) return false;
  return swordDice(book, duellist, intent) > 0;
}

import { formatDice } from '../../../dice/storyteller-pool.js';
import { woundPenalty } from '../health.js';
import type { Pools } from './book.js';
import type { Duellist, IntentOf } from './bout.js';
import { invalidDetail } from './moves.js';

/** The dice that are left this round for the sword: to parry or block, or for `attack`. */
export function swordDice<D extends Duellist>(
  pools: Pools<D>,
  duellist: D,
  attack?: IntentOf<D>,
): number {
  return diceLeft(pools, duellist, pools.dice(duellist, 'sword', attack));
}

export function dodgeDice<D extends Duellist>(pools: Pools<D>, duellist: D): number {
  return diceLeft(pools, duellist, pools.dice(duellist, 'dodge'));
}

/** The dice declared for the attack, limited to what wounds and earlier defences have left. */
export function attackDice<D extends Duellist>(
  pools: Pools<D>,
  attacker: D,
  attack: IntentOf<D>,
): number {
  const left = swordDice(pools, attacker, attack);
  return Math.min(left, attack.dice ?? left);
}

/** What wounds and the dice already used this round leave of a pool. */
export function diceLeft<D extends Duellist>(pools: Pools<D>, duellist: D, pool: number): number {
  if (pools.isDown(duellist)) return 0;
  return Math.max(0, pool - woundPenalty(duellist.health) - duellist.diceUsed);
}

export function demandDice(rule: string, { form }: Duellist, dice: number, left: number): number {
  if (dice <= left) return dice;
  throw invalidDetail(rule, 'dice', `${form.name} has only ${formatDice(left)} for that.`);
}

import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { INCAPACITATED } from '../health.js';
import {
  canSpendWillpower,
  getDuellist,
  holdsBondedSword,
  type DimnessBout,
  type Duellist,
} from './bout.js';
import type { Details } from './moves.js';

const SPENDING: Details = { willpower: true };

/** Beheads if it can, and otherwise strikes, and defends in the way that has the better dice. */
export function choose(bout: DimnessBout, { character, options }: Awaited): Move<Details> {
  const duellist = getDuellist(bout, character);
  const [first = 'wait'] = options;
  const move = first === 'parry' && dodgesBetter(duellist) ? 'dodge' : first;
  const isRolled = move !== 'behead' && move !== 'wait';
  return isRolled && wantsWillpower(duellist)
    ? { character, move, details: SPENDING }
    : { character, move };
}

/** A die to avoid a hit is worth about two dice to resist one. */
function dodgesBetter(duellist: Duellist): boolean {
  const { pools, bond } = duellist.form;
  const strength = pools.strength + (holdsBondedSword(duellist) ? bond.parry : 0);
  return 2 * pools.dodge + pools.stamina > 2 * pools.blade + strength;
}

/** Half the Willpower is kept against a dark Quickening (D5), until the duel is going badly. */
function wantsWillpower(duellist: Duellist): boolean {
  const { form, health, willpower } = duellist;
  const reserve = health.damage > INCAPACITATED / 2 ? 0 : Math.floor(form.willpower.permanent / 2);
  return canSpendWillpower(duellist) && willpower > reserve;
}

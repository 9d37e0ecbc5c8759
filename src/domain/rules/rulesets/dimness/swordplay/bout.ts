import type { Bout } from '../../../duelling/swordplay.js';
import { isDown, type Body } from '../health.js';
import type { Form } from './form.js';

export interface Duellist extends Body {
  readonly form: Form;
  willpower: number;
  swordsBroken: number;
  /** Attacked or defended in this round, which is then no round of rest. */
  exerted: boolean;
}

/** An attack that has been rolled, and waits for its defence. */
export interface Attack {
  readonly attacker: string;
  readonly defender: string;
  readonly successes: number;
  readonly atSword: boolean;
  readonly willed: boolean;
  readonly usesBond: boolean;
}

export interface DimnessBout extends Bout {
  /** In the order of their turns. */
  readonly duellists: Duellist[];
  /** The index of the duellist whose turn it is. */
  turn: number;
  attack: Attack | null;
  holyGround: boolean;
}

export function toDuellist(form: Form): Duellist {
  const { health, healingRounds, willpower } = form;
  return {
    form,
    health,
    healingRounds,
    willpower: willpower.current,
    swordsBroken: 0,
    exerted: false,
  };
}

export function getDuellist({ duellists }: DimnessBout, character: string): Duellist {
  const duellist = duellists.find(({ form }) => form.id === character);
  if (!duellist) throw new Error(`${character} is not in this bout.`);
  return duellist;
}

export function foesOf({ duellists }: DimnessBout, { form }: Duellist): Duellist[] {
  return duellists.filter((other) => other.form.side !== form.side);
}

export function isStanding(duellist: Duellist): boolean {
  return !isDown(duellist);
}

export function holdsBondedSword({ form, swordsBroken }: Duellist): boolean {
  return swordsBroken < form.bonds.length;
}

/** A fighter with no bonded weapon brings one ordinary sword. */
export function holdsWholeSword(duellist: Duellist): boolean {
  return duellist.swordsBroken === 0 || holdsBondedSword(duellist);
}

export function canSpendWillpower({ form, willpower }: Duellist): boolean {
  return form.immortal && willpower > 0;
}

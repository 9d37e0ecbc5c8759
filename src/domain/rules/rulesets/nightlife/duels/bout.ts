import type { TableBout, TableFighter } from '../../../duelling/fighter-scene.js';
import { isDown, type NightlifeSheet } from '../sheet.js';
import type { DuelState } from './duel-scene.js';

/** A fighter in a refereed duel, with the wounds and spending so far on the sheet. */
export interface Duellist extends TableFighter<NightlifeSheet, object> {
  readonly state: Partial<DuelState>;
  /** The percent of the best skill with a blade. */
  readonly skill: number;
  initiative: number;
  /** The last round in which the fighter had a turn. */
  actedIn: number;
  /** The fighter pays for Quickening Luck when an attack or a parry fails. */
  trustsLuck: boolean;
}

export interface NightlifeBout extends TableBout<NightlifeSheet, object> {
  seats: Duellist[];
}

/** Copies all that a duel changes in place. A full copy would take longer than the duel. */
export function copyDuellist(form: Duellist): Duellist {
  const { survivalPoints, quickening, powerless, injuries } = form.sheet;
  const sheet = {
    ...form.sheet,
    survivalPoints: { ...survivalPoints },
    quickening: { ...quickening },
    powerless: { ...powerless },
    injuries: { ...injuries, lostLimbs: injuries.lostLimbs.map((limb) => ({ ...limb })) },
  };
  return { ...form, sheet, state: {} };
}

export function isUp({ sheet, mortal }: Duellist): boolean {
  return !isDown(sheet, !mortal);
}

export function canAct(duellist: Duellist): boolean {
  return isUp(duellist) && !duellist.state.shutOut;
}

export function foesOf({ seats }: NightlifeBout, { side }: Duellist): Duellist[] {
  return seats.filter((seat) => seat.side !== side && !seat.state.shutOut);
}

/** Whoever has the highest initiative of those who can still act in this round. */
export function nextToAct({ seats, round }: NightlifeBout): Duellist | undefined {
  let next: Duellist | undefined;
  for (const seat of seats) {
    if (seat.actedIn < round && canAct(seat) && (!next || seat.initiative > next.initiative))
      next = seat;
  }
  return next;
}

export function getDuellist({ seats }: NightlifeBout, character: string): Duellist {
  const duellist = seats.find(({ id }) => id === character);
  if (!duellist) throw new Error(`${character} is not in this bout.`);
  return duellist;
}

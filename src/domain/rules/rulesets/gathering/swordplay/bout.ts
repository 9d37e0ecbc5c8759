import type { Bout } from '../../../duelling/swordplay.js';
import { INCAPACITATED } from '../health.js';
import type { Health } from '../sheet.js';
import { HEALTH_LEVELS } from '../tables.js';
import type { Blade, CombatStats } from './combat-stats.js';
import type { DeclaredMove } from './moves.js';

/** What a fighter has declared for this round. */
export interface Declaration {
  readonly move: DeclaredMove;
  /** The foe's place among the duellists, if the move has one. */
  readonly target: number | null;
  /** The most dice for the attack, or null for all that are left. */
  readonly dice: number | null;
  /** The place of the blade in hand, or null for the best. */
  readonly blade: number | null;
  readonly points: number;
  readonly proficiency: string | null;
}

export interface Duellist {
  readonly form: CombatStats;
  readonly health: Health;
  readonly blades: Blade[];
  temporary: number;
  /** G6: dead for want of Quickening, for longer than any duel lasts. */
  collapsed: boolean;
  /** G7: the rounds still to lie dead, and the points already spent to shorten them. */
  roundsDead: number;
  pointsWhileDead: number;
  /** G7: the rounds still needed for an aggravated level. */
  roundsToConcentrate: number;
  /** G7: the rounds since a level last closed by itself. */
  roundsUnhealed: number;
  /** The round in which the blade was knocked out of line, while it still is. */
  openSince: number | null;
  /** The rest are for this round alone. */
  intent: Declaration | null;
  diceUsed: number;
  acted: boolean;
  wounded: boolean;
}

export interface GatheringBout extends Bout {
  readonly duellists: Duellist[];
  /** Places among the duellists, the highest initiative first. */
  order: number[];
  /** Declarations run up the order, and then actions run down it. */
  phase: 'declaring' | 'acting';
  /** A place in the order. While acting, it rests on an attacker whose foe must answer. */
  turn: number;
}

export function itemAt<Item>(items: readonly Item[], place: number | null | undefined): Item {
  const item = items[place ?? -1];
  if (item === undefined) throw new Error(`The bout has nothing at place ${place}.`);
  return item;
}

export function currentDuellist({ duellists, order, turn }: GatheringBout): Duellist {
  return itemAt(duellists, order[turn]);
}

export function currentTarget({ duellists }: GatheringBout, { intent }: Duellist): Duellist {
  return itemAt(duellists, intent?.target);
}

export function areFoes(one: Duellist, other: Duellist): boolean {
  return one.form.side !== other.form.side;
}

export function isDown({ health, collapsed }: Duellist): boolean {
  return collapsed || health.damage >= INCAPACITATED;
}

/** G6: what can be spent without dying of it. */
export function sparePoints({ temporary }: Duellist): number {
  return Math.max(0, temporary - 1);
}

export function woundPenalty({ health: { damage } }: Duellist): number {
  return damage === 0 ? 0 : (HEALTH_LEVELS[damage - 1]?.penalty ?? 0);
}

export function bladeInHand({ blades, intent }: Duellist, chosen = intent?.blade ?? null): Blade {
  if (chosen !== null) return itemAt(blades, chosen);
  return blades.reduce((best, blade) => (blade.rating > best.rating ? blade : best));
}

/** What is left this round of Dexterity + Sword. */
export function swordDice(duellist: Duellist, blade = bladeInHand(duellist)): number {
  return diceLeft(duellist, duellist.form.dexterity + blade.rating);
}

/** The same for two swords at once, which go by the lower rating. */
export function bothSwordsDice(duellist: Duellist): number {
  const { blades } = duellist;
  return Math.min(swordDice(duellist, itemAt(blades, 0)), swordDice(duellist, itemAt(blades, 1)));
}

export function dodgeDice(duellist: Duellist): number {
  return diceLeft(duellist, duellist.form.dodge);
}

function diceLeft(duellist: Duellist, pool: number): number {
  return isDown(duellist) ? 0 : Math.max(0, pool - woundPenalty(duellist) - duellist.diceUsed);
}

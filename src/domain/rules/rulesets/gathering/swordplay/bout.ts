import type { Bout } from '../../../duelling/swordplay.js';
import { INCAPACITATED } from '../health.js';
import type { Health } from '../sheet.js';
import { HEALTH_LEVELS } from '../tables.js';
import type { Blade, CombatStats } from './combat-stats.js';
import type { DeclaredMove } from './moves.js';

/** What a fighter has declared for this round. */
export interface Declaration {
  readonly move: DeclaredMove;
  /** The opponent's index in `duellists`, if the move has a target. */
  readonly target: number | null;
  /** The most dice for the attack, or null for all that are left. */
  readonly dice: number | null;
  /** The chosen blade's index in `blades`, or null for the blade with the highest rating. */
  readonly blade: number | null;
  readonly points: number;
  readonly proficiency: string | null;
}

export interface Duellist {
  readonly form: CombatStats;
  readonly health: Health;
  readonly blades: Blade[];
  temporary: number;
  /** G6: dead from having no temporary Quickening, which lasts longer than any duel. */
  collapsed: boolean;
  /** G7: the rounds until revival, and the points already spent to revive sooner. */
  roundsDead: number;
  pointsWhileDead: number;
  /** G7: the rounds of concentration still needed to heal an aggravated level. */
  roundsToConcentrate: number;
  /** G7: the rounds since a level last healed unaided. */
  roundsUnhealed: number;
  /** The round in which a parry left the fighter open, or null if the fighter is not open. */
  openSince: number | null;
  /** This field and the following fields are reset every round. */
  intent: Declaration | null;
  diceUsed: number;
  acted: boolean;
  wounded: boolean;
}

/** Stored as JSON, so no key may be renamed, here or in the nested objects. */
export interface GatheringBout extends Bout {
  readonly duellists: Duellist[];
  /** Indexes into `duellists`, the highest initiative first. */
  order: number[];
  /** Fighters declare from the lowest initiative up, then act from the highest down. */
  phase: 'declaring' | 'acting';
  /** An index into `order`. Stays on an attacker while the target's defence is awaited. */
  turn: number;
}

export function itemAt<Item>(items: readonly Item[], index: number | null | undefined): Item {
  const item = items[index ?? -1];
  if (item === undefined) throw new Error(`The bout has nothing at index ${index}.`);
  return item;
}

export function currentDuellist({ duellists, order, turn }: GatheringBout): Duellist {
  return itemAt(duellists, order[turn]);
}

/** The opponent that the current duellist has declared a move against. */
export function currentTarget(bout: GatheringBout): Duellist {
  return itemAt(bout.duellists, currentDuellist(bout).intent?.target);
}

/** The fighter who must move next: to declare, or to defend against an attack. */
export function awaitedDuellist(bout: GatheringBout): Duellist {
  return bout.phase === 'declaring' ? currentDuellist(bout) : currentTarget(bout);
}

export function areFoes(one: Duellist, other: Duellist): boolean {
  return one.form.side !== other.form.side;
}

export function isDown({ health, collapsed }: Duellist): boolean {
  return collapsed || health.damage >= INCAPACITATED;
}

/** G6: the points that the fighter can spend without collapsing. */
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

/** The dice of Dexterity + Sword that are left this round. */
export function swordDice(duellist: Duellist, blade = bladeInHand(duellist)): number {
  return diceLeft(duellist, duellist.form.dexterity + blade.rating);
}

/** The dice left for attacking with two swords at once, which uses the lower rating. */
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

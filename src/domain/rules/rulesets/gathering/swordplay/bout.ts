import type { PoolName, Pools } from '../../world-of-darkness/swordplay/book.js';
import {
  itemAt,
  type Declaration,
  type Duellist as PoolDuellist,
  type PoolBout,
} from '../../world-of-darkness/swordplay/bout.js';
import { diceLeft } from '../../world-of-darkness/swordplay/pools.js';
import { INCAPACITATED } from '../health.js';
import type { Health } from '../sheet.js';
import type { Blade, CombatStats } from './combat-stats.js';

export interface Intent extends Declaration {
  /** The chosen blade's index in `blades`, or null for the blade with the highest rating. */
  readonly blade: number | null;
  readonly points: number;
  readonly proficiency: string | null;
}

export interface Duellist extends PoolDuellist {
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
  intent: Intent | null;
  /** G12: the fighter still owes the point for entering the duel, and so cannot use Proficiencies. */
  unpaid?: boolean;
  /** G6, G10: the rounds for which the fighter is still dead or unconscious from before the duel. */
  roundsOut?: number;
  /** G16: the points of Willpower that are left. */
  willpower?: number;
  /** G15: the rounds that each of `form.powers` still lasts. */
  readonly powerRounds?: number[];
}

/** Stored as JSON, so no key may be renamed, here or in the nested objects. */
export type GatheringBout = PoolBout<Duellist>;

export const pools: Pools<Duellist> = {
  isDown,
  dice: (duellist, pool, attack) => baseDice(duellist, pool, attack) + extraDice(duellist, pool),
};

function baseDice(duellist: Duellist, pool: PoolName, attack?: Intent): number {
  const { form } = duellist;
  if (pool === 'dodge') return form.dodge;
  if (pool === 'initiative') return form.initiative;
  if (pool === 'soak') return form.soak;
  const both = attack !== undefined && usesBothSwords(attack);
  const blade = bladeInHand(duellist, attack?.blade);
  if (pool === 'damage') return (both ? form.bothSwordsDamage : null) ?? blade.damage;
  return both ? bothSwordsPool(duellist) : form.dexterity + blade.rating;
}

/** G15: the dice that the fighter's working Proficiencies add to a pool. */
export function extraDice({ form, powerRounds, unpaid }: Duellist, pool: PoolName): number {
  if (!form.powers?.length || unpaid) return 0;
  let extra = 0;
  form.powers.forEach(({ pools, dice, points }, index) => {
    if ((points === 0 || powerRounds?.[index]) && pools.includes(pool)) extra += dice;
  });
  return extra;
}

export function isDown({ health, collapsed, roundsOut }: Duellist): boolean {
  return collapsed || !!roundsOut || health.damage >= INCAPACITATED;
}

/** G6: the points that the fighter can spend without collapsing. */
export function sparePoints({ temporary, roundsOut }: Duellist): number {
  return roundsOut ? 0 : Math.max(0, temporary - 1);
}

export function bladeInHand({ blades, intent }: Duellist, chosen = intent?.blade ?? null): Blade {
  if (chosen !== null || blades.length === 1) return itemAt(blades, chosen ?? 0);
  return blades.reduce((best, blade) => (blade.rating > best.rating ? blade : best));
}

export function usesBothSwords({ move }: Declaration): boolean {
  return move === 'both-swords' || move === 'both-at-neck';
}

/** The dice left for attacking with two swords at once. */
export function bothSwordsDice(duellist: Duellist): number {
  return duellist.form.bothSwordsDamage === null
    ? 0
    : diceLeft(pools, duellist, bothSwordsPool(duellist) + extraDice(duellist, 'sword'));
}

/** Two swords that strike at once use the lower rating. */
function bothSwordsPool({ form, blades }: Duellist): number {
  return form.dexterity + Math.min(itemAt(blades, 0).rating, itemAt(blades, 1).rating);
}

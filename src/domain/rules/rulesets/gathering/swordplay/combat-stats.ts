import type { Fighter } from '../../../duelling/swordplay.js';
import type { Traits } from '../../../sheets/traits.js';
import type { PoolName } from '../../world-of-darkness/swordplay/book.js';
import type { Identity } from '../../world-of-darkness/swordplay/bout.js';
import { willpowerLeft } from '../counters.js';
import { bothSwordsDamage, combatDice, damageDice } from '../derive.js';
import { findPower, powerCost, powerDice, powerRounds } from '../proficiencies.js';
import type { GatheringSheet, Health, Sword } from '../sheet.js';
import { meleeDots } from '../swords.js';
import { temporaryLimit } from '../tables.js';

export interface Blade extends Sword {
  /** The number of damage dice. */
  readonly damage: number;
}

/** G15: a Proficiency that adds dice in a duel. */
export interface DuelPower {
  readonly name: string;
  readonly pools: readonly PoolName[];
  readonly dice: number;
  /** The cost of a use. At 0, the power always works. */
  readonly points: number;
  readonly rounds: number;
  /** What is left of a use made before the duel. */
  readonly roundsLeft: number;
}

/** A fighter's figures at the start of a duel. They never change during the duel. */
export interface CombatStats extends Identity {
  readonly dexterity: number;
  readonly initiative: number;
  readonly dodge: number;
  readonly soak: number;
  /** The sheet's swords in order, or one borrowed blade if the sheet has none. */
  readonly blades: readonly Readonly<Blade>[];
  readonly borrowed: boolean;
  readonly bothSwordsDamage: number | null;
  readonly permanent: number;
  readonly temporary: number;
  readonly limit: number;
  readonly health: Readonly<Health>;
  /** The Proficiencies that have a dot but no stated pools, so that the Storyteller tells their effect. */
  readonly proficiencies: Readonly<Traits>;
  readonly firstProficiency: string | null;
  readonly powers?: readonly DuelPower[];
  /** The points of Willpower that are left. */
  readonly willpower?: number;
  readonly roundsOut?: number;
}

export function toCombatStats(fighter: Fighter<GatheringSheet>): CombatStats {
  const { id, slug, name, side, mortal, sheet } = fighter;
  const { permanent, temporary } = sheet.quickening;
  const borrowed = sheet.swords.length === 0;
  const swords = borrowed
    ? [{ name: 'a borrowed blade', rating: meleeDots(sheet), capacity: 0, stored: 0 }]
    : sheet.swords;
  const proficiencies = Object.entries(sheet.proficiencies).filter(
    ([proficiency, dots]) => dots > 0 && !findPower(sheet, proficiency)?.duelPools?.length,
  );
  return {
    id,
    slug,
    name,
    side,
    ...(mortal && { mortal }),
    dexterity: sheet.attributes.dexterity,
    ...combatDice(sheet),
    blades: swords.map((sword) => copyBlade({ ...sword, damage: damageDice(sheet, sword) })),
    borrowed,
    bothSwordsDamage: bothSwordsDamage(sheet),
    permanent,
    temporary,
    limit: temporaryLimit(permanent),
    health: { ...sheet.health },
    proficiencies: Object.fromEntries(proficiencies),
    // Sort the names, because stored JSON does not keep the order of keys.
    firstProficiency: proficiencies.map(([proficiency]) => proficiency).sort()[0] ?? null,
    powers: mortal ? [] : toDuelPowers(sheet),
    willpower: willpowerLeft(sheet),
    roundsOut: sheet.roundsOut ?? 0,
  };
}

function toDuelPowers(sheet: GatheringSheet): DuelPower[] {
  return (sheet.powers ?? [])
    .map((power) => ({
      name: power.name,
      pools: power.duelPools ?? [],
      dice: powerDice(sheet, power),
      points: powerCost(power),
      rounds: powerRounds(power),
      roundsLeft: power.roundsLeft ?? 0,
    }))
    .filter(({ pools, dice }) => pools.length > 0 && dice > 0);
}

export function copyBlade({ name, rating, capacity, stored, damage }: Blade): Blade {
  return { name, rating, capacity, stored, damage };
}

import type { Fighter } from '../../../duelling/swordplay.js';
import type { Traits } from '../../../sheets/traits.js';
import type { Identity } from '../../world-of-darkness/swordplay/bout.js';
import { bothSwordsDamage, combatDice, damageDice } from '../derive.js';
import type { GatheringSheet, Health, Sword } from '../sheet.js';
import { meleeDots } from '../swords.js';
import { temporaryLimit } from '../tables.js';

export interface Blade extends Sword {
  /** The number of damage dice. */
  readonly damage: number;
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
  /** Only the Proficiencies that have at least one dot. */
  readonly proficiencies: Readonly<Traits>;
  readonly firstProficiency: string | null;
}

export function toCombatStats(fighter: Fighter<GatheringSheet>): CombatStats {
  const { id, slug, name, side, mortal, sheet } = fighter;
  const { permanent, temporary } = sheet.quickening;
  const borrowed = sheet.swords.length === 0;
  const swords = borrowed
    ? [{ name: 'a borrowed blade', rating: meleeDots(sheet), capacity: 0, stored: 0 }]
    : sheet.swords;
  const proficiencies = Object.entries(sheet.proficiencies).filter(([, dots]) => dots > 0);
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
  };
}

export function copyBlade({ name, rating, capacity, stored, damage }: Blade): Blade {
  return { name, rating, capacity, stored, damage };
}

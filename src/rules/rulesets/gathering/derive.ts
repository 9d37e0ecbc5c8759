import type { JsonObject } from '../../sheets/merge-patch.js';
import { dotsIn } from '../../sheets/traits.js';
import { conditionOf } from './health.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { meleeOf, takesProficiencies } from './swords.js';
import { limitAt } from './tables.js';

const USUAL_DAMAGE_BONUS = 4;

/** G12. */
export function damageDice({ attributes }: GatheringSheet, { damageBonus }: Sword): number {
  return attributes.strength + (damageBonus ?? USUAL_DAMAGE_BONUS);
}

export function derive(sheet: GatheringSheet): JsonObject {
  const { attributes, abilities, quickening, merits } = sheet;
  const swords = sheet.swords.map((sword) => ({
    name: sword.name,
    attack: attributes.dexterity + sword.rating,
    damage: damageDice(sheet, sword),
    takesProficiencies: takesProficiencies(sword),
  }));
  const damages = swords.map(({ damage }) => damage);
  const twoHanded = merits.includes('two-swords') && swords.length > 1;
  return {
    temporaryLimit: limitAt(quickening.permanent),
    condition: conditionOf(sheet.health),
    initiative: attributes.wits + (dotsIn(abilities, 'alertness') ?? 0),
    dodge: attributes.dexterity + (dotsIn(abilities, 'dodge') ?? 0),
    soak: attributes.stamina,
    otherBlades: attributes.dexterity + meleeOf(sheet),
    swords,
    bothSwordsDamage: twoHanded ? Math.max(2 * Math.min(...damages), ...damages) : null,
  };
}

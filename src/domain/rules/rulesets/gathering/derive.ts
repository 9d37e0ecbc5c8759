import type { JsonObject } from '../../../json/json-object.js';
import { dotsIn } from '../../sheets/traits.js';
import { willpowerLeft } from './counters.js';
import { describeHealth } from './health.js';
import type { GatheringSheet, Sword } from './sheet.js';
import { meleeDots, takesProficiencies } from './swords.js';
import { temporaryLimit } from './tables.js';

const DEFAULT_DAMAGE_BONUS = 4;

export function damageDice(
  { attributes }: GatheringSheet,
  { damageBonus }: Partial<Sword>,
): number {
  return attributes.strength + (damageBonus ?? DEFAULT_DAMAGE_BONUS);
}

/** G13: the damage dice of Two Swords striking at once, or null if the character cannot do so. */
export function bothSwordsDamage(sheet: GatheringSheet): number | null {
  if (!sheet.merits.includes('two-swords') || sheet.swords.length < 2) return null;
  const damages = sheet.swords.map((sword) => damageDice(sheet, sword));
  return Math.max(2 * Math.min(...damages), ...damages);
}

/** G12: the dice pools that do not depend on a sword. */
export function combatDice({
  attributes,
  abilities,
}: GatheringSheet): Record<'initiative' | 'dodge' | 'soak', number> {
  return {
    initiative: attributes.wits + (dotsIn(abilities, 'alertness') ?? 0),
    dodge: attributes.dexterity + (dotsIn(abilities, 'dodge') ?? 0),
    soak: attributes.stamina,
  };
}

export function derive(sheet: GatheringSheet): JsonObject {
  const { attributes, quickening } = sheet;
  const swords = sheet.swords.map((sword) => ({
    name: sword.name,
    attack: attributes.dexterity + sword.rating,
    damage: damageDice(sheet, sword),
    takesProficiencies: takesProficiencies(sword),
  }));
  return {
    temporaryLimit: temporaryLimit(quickening.permanent),
    condition: describeHealth(sheet.health),
    willpowerLeft: willpowerLeft(sheet),
    ...combatDice(sheet),
    otherBlades: attributes.dexterity + meleeDots(sheet),
    swords,
    bothSwordsDamage: bothSwordsDamage(sheet),
  };
}

import { fromKeys } from '../../../objects.js';
import { bonusTo } from './active-powers.js';
import type { NightlifeSheet } from './sheet.js';
import { ABILITIES, SCAR_LOSS, type Ability } from './tables.js';

/** N11, N13: the score as it is now, after drains and empowerment. Every rule reads this one. */
export function abilityOf(sheet: NightlifeSheet, ability: Ability): number {
  const left = Math.max(0, sheet.abilities[ability] - sheet.injuries.drained[ability]);
  return left + bonusTo(sheet, ability);
}

export function currentAbilities(sheet: NightlifeSheet): Record<Ability, number> {
  return fromKeys(ABILITIES, (ability) => abilityOf(sheet, ability));
}

/** N14: training makes up for a Body Scar in a fight. */
export function fightingAbility(sheet: NightlifeSheet, ability: Ability): number {
  const isScarred =
    sheet.bodyScar?.ability === ability && sheet.disadvantages.includes('body-scar');
  return abilityOf(sheet, ability) + (isScarred ? SCAR_LOSS : 0);
}

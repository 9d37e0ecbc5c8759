import { formatList } from '../../../text/format.js';
import { metersInFeet } from '../../distances.js';
import type { Kill } from '../../kill.js';
import { choicesSchema } from './choices.js';
import type { Character, PalladiumScene } from './definers.js';
import { lastAtLeast } from './ongoing.js';
import type { PalladiumSheet } from './sheet.js';
import { STORM_FEET_PER_POINT } from './storm.js';
import { AFFLICTIONS, MELEE_SECONDS } from './tables/ongoing.js';
import { takeDamage } from './wounds.js';

/** The partners and bystanders in reach, if the Storyteller says that they have no shelter. */
export function findExposed(kill: Kill<PalladiumSheet>, radiusFeet: number): Character[] {
  if (!choicesSchema.parse(kill.choices).exposed || radiusFeet === 0) return [];
  const near = kill.bystanders
    .filter(({ distanceMeters }) => (distanceMeters ?? 0) <= metersInFeet(radiusFeet))
    .map(({ character }) => character);
  return [...kill.partners, ...near].filter(({ status }) => status === 'alive');
}

/** P3: one roll of the storm's damage serves for everyone whom it strikes. */
export function strikeExposed(
  scene: PalladiumScene,
  kill: Kill<PalladiumSheet>,
  points: number,
): void {
  const exposed = findExposed(kill, points * STORM_FEET_PER_POINT);
  if (exposed.length === 0) return;
  const { result } = scene.roll('storm', { count: points, sides: 4 });
  scene.ruling('P3', `The storm strikes ${formatList(exposed.map(({ name }) => name))}.`);
  for (const one of exposed) takeDamage(scene, one, { damage: result, source: 'electricity' });
}

export function shakeBystanders(scene: PalladiumScene, kill: Kill<PalladiumSheet>): void {
  const shaken = kill.bystanders
    .map(({ character }) => character)
    .filter(({ status }) => status === 'alive');
  if (shaken.length === 0) return;
  const { attacks, combatRolls } = AFFLICTIONS.shaken;
  const penalty = { attacks: -attacks, combatRolls: -combatRolls, melees: 1 };
  for (const { id, sheet } of shaken) {
    lastAtLeast(sheet, 'shaken', MELEE_SECONDS);
    scene.effect({ type: 'shaken', character: id, ...penalty });
  }
  const names = formatList(shaken.map(({ name }) => name));
  scene.step('P5', `The vortex sickens ${names}: -1 attack and -1 to combat rolls for 1 melee.`);
}

import type { WithSheet } from '../actor.js';
import type { Requirement } from '../refusal.js';
import type { Scene } from '../ruleset.js';

/** A stored deed that the character can no longer afford takes all the experience that is left. */
export function payExperience(
  scene: Pick<Scene, 'demand'>,
  { name, sheet }: WithSheet<{ experience: number }>,
  price: number,
  requirement: Requirement,
): void {
  const cause = `That takes ${price} experience, and ${name} has ${sheet.experience || 'none'}.`;
  scene.demand(price <= sheet.experience, requirement, cause);
  sheet.experience = Math.max(0, sheet.experience - price);
}

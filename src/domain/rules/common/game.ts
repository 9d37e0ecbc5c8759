import { isImmortal, type Actor } from '../actor.js';
import type { Sheet } from '../character-state.js';
import type { Scene } from '../ruleset.js';
import { ThreeRules } from '../three-rules.js';

export function judgeGathering(scene: Scene): void {
  scene.step('C3', 'The Gathering has begun. The last immortal alive may claim the Prize.');
}

/** `enforceRules` checks who else is alive, since that can change while the claimant does not. */
export function judgePrize(scene: Scene, claimant: Actor, deadSheets: readonly Sheet[]): void {
  if (!isImmortal(claimant)) throw ThreeRules.falseClaim('Only an immortal can claim the Prize.');
  scene.step('C3', `${claimant.name} claims the Prize as the last immortal of the Game.`);
  scene.effect({ type: 'prize', character: claimant.id });
  scene.ruleset.prize?.(scene, claimant, deadSheets);
}

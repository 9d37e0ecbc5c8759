import { isDown } from './health.js';
import type { Character, PalladiumScene } from './definers.js';

/** P8: tells of the temporary death, if `harm` takes the last Hit Point. */
export function falling(
  scene: PalladiumScene,
  { sheet, name, id }: Character,
  harm: () => void,
): void {
  const wasDown = isDown(sheet);
  harm();
  if (wasDown || !isDown(sheet)) return;
  scene.effect({ type: 'temporary-death', character: id });
  scene.ruling('P8', `${name} lies dead until Hit Points heal to above 0.`);
}

/** P8: tells of the revival, if `healing` brings one. */
export function reviving(
  scene: PalladiumScene,
  { sheet, name, id }: Character,
  healing: () => void,
): void {
  const wasDown = isDown(sheet);
  healing();
  if (!wasDown || isDown(sheet)) return;
  scene.effect({ type: 'revival', character: id });
  scene.ruling('P8', `With Hit Points above 0, ${name} comes back to life.`);
}

import { formatCount } from '../../../text/format.js';
import { metersInFeet } from '../../distances.js';
import type { Character, PalladiumScene } from './definers.js';

export const STORM_FEET_PER_POINT = 5;

export function disperse(scene: PalladiumScene, victim: Character): void {
  scene.ruling(
    'P3',
    `With no immortal victor, the ether takes ${scene.holdings(victim)} from ${victim.name}.`,
  );
  addStorm(scene, victim.sheet.quickening.permanent);
}

export function addStorm(scene: PalladiumScene, points: number): void {
  if (points === 0) return;
  const radiusFeet = points * STORM_FEET_PER_POINT;
  const radiusMeters = metersInFeet(radiusFeet);
  scene.effect({ type: 'storm', dice: `${points}d4`, radiusFeet, radiusMeters, seconds: points });
  scene.step(
    'P3',
    `For ${formatCount(points, 'second')} a storm does ${points}d4 electrical damage within ${radiusFeet} feet. It wrecks glass and wiring, but mostly spares people.`,
  );
}

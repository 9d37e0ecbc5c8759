import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import { formatCount, formatList } from '../../../text/format.js';
import type { DimnessScene } from './definers.js';
import type { DimnessSheet } from './sheet.js';
import { STORM_BANDS } from './tables.js';

/** D6: one effect for each band that has any dice, the innermost first. */
export function applyStorm(
  scene: DimnessScene,
  { bystanders }: Kill<DimnessSheet>,
  rating: number,
): void {
  const bands = STORM_BANDS.map(({ radiusYards, fewerDice }) => ({
    radiusYards,
    radiusMeters: metersInYards(radiusYards),
    dice: rating - fewerDice,
  })).filter(({ dice }) => dice > 0);
  if (bands.length === 0) return;

  for (const { dice, ...radius } of bands) {
    scene.effect({ type: 'storm', dice: `${dice}d10`, ...radius, aggravated: true });
  }
  const reach = bands.map(
    ({ dice, radiusYards }) => `${formatCount(dice, 'die', 'dice')} within ${radiusYards} yards`,
  );
  scene.step('D6', `The storm deals aggravated damage: ${formatList(reach)}.`);

  for (const { character, distanceMeters } of bystanders) {
    if (distanceMeters === null) continue;
    const band = bands.find(({ radiusMeters }) => distanceMeters <= radiusMeters);
    if (!band) continue;
    scene.step(
      'D6',
      `At ${distanceMeters} m, ${character.name} faces ${formatCount(band.dice, 'die', 'dice')}.`,
    );
  }
}

import { isImmortal, type Actor } from '../../actor.js';
import { metersInYards } from '../../distances.js';
import type { Kill } from '../../kill.js';
import { rollQuickening, type CheckResult, type Circumstances } from './checks.js';
import { MORTAL_SURVIVAL_POINTS } from './creation.js';
import { formatYards, senseYards } from './senses.js';
import type { Character, NightlifeScene, NightlifeSheet } from './sheet.js';
import { loseSurvivalPoints } from './wounds.js';

export interface Storm {
  readonly damage: number;
  /** Everyone within its radius, but for the receiver. */
  readonly caught: readonly Actor<NightlifeSheet>[];
}

/** N5: turns the victim's remaining Quickening into damage. `Scene.kill` moves it to the ether. */
export function releaseStorm(
  scene: NightlifeScene,
  { victim, victor, nearby, ranged }: Kill<NightlifeSheet>,
  receiver?: Character,
): Storm {
  const damage = victim.sheet.quickening.current;
  const yards = senseYards(victim.sheet, victim.age);
  const radiusMeters = metersInYards(yards);
  scene.effect({ type: 'storm', dice: String(damage), damage, radiusMeters });
  if (damage === 0) {
    scene.step('N5', `${victim.name} had no Quickening left, so no storm breaks.`);
    return { damage, caught: [] };
  }
  scene.ruling(
    'N5',
    `The ether takes ${damage} Quickening, as a storm that does ${damage} damage within ${formatYards(yards)}.`,
  );
  const inRange = nearby
    .filter(({ distanceMeters }) => (distanceMeters ?? 0) <= radiusMeters)
    .map(({ character }) => character);
  const caught = victor && !ranged ? [victor, ...inRange] : inRange;
  return { damage, caught: caught.filter((one) => one !== receiver) };
}

/** An immortal takes the storm's damage, or half of it with a Check. */
export function weatherStorm(
  scene: NightlifeScene,
  immortal: Character,
  { damage: full }: Storm,
  save: Circumstances & { readonly name: string },
): CheckResult {
  const { sheet, name } = immortal;
  const result = rollQuickening(scene, immortal, save.name, save);
  let damage = result.passed ? Math.floor(full / 2) : full;
  const share = result.passed ? 'half' : 'full';
  scene.step('N5', `In the storm ${name} ${result.summary}, for ${share} damage.`);
  if (damage > 0 && sheet.advantages.includes('lighter-quickening')) {
    damage = Math.floor(damage / 2);
    scene.step('N14', `For ${name}, Lighter Quickening halves the damage that is left.`);
  }
  loseSurvivalPoints(scene, immortal, damage, 'N5');
  return result;
}

/** A pre-immortal counts as an average mortal, so that the verdict does not tell one from the other. */
export function strikeBystanders(scene: NightlifeScene, storm: Storm): void {
  const { damage, caught } = storm;
  for (const one of caught) {
    if (isImmortal(one)) {
      // An immortal in the storm is within reach of its receiver, who is another.
      weatherStorm(scene, one, storm, { name: `storm-save:${one.slug}`, nearImmortal: true });
    } else {
      const down = damage >= MORTAL_SURVIVAL_POINTS;
      const outcome = down ? 'is struck down' : 'stays standing';
      scene.effect({ type: 'storm-damage', character: one.id, damage, down });
      scene.ruling('N5', `${one.name} has no save, takes ${damage} damage and ${outcome}.`);
    }
  }
}

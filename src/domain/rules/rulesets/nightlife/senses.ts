import { z } from 'zod';
import { formatCount, formatMeters } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { hasSheet, isImmortal, type Actor } from '../../actor.js';
import { distanceField, metersInYards } from '../../distances.js';
import { abilityOf } from './abilities.js';
import { question, type Character, type NightlifeScene, type NightlifeSheet } from './sheet.js';

type Anyone = Actor<NightlifeSheet>;

/** N4. An unknown age adds nothing. */
export function senseYards(sheet: NightlifeSheet, age: number | null): number {
  return abilityOf(sheet, 'perception') + Math.floor((age ?? 0) / 10);
}

export function formatYards(yards: number): string {
  if (yards === 0) return "arm's length";
  return `${formatCount(yards, 'yard')} (${formatMeters(metersInYards(yards))})`;
}

function formatDistance(meters: number): string {
  return meters > 0 ? formatMeters(meters) : "arm's length";
}

/** The range at which `observer` senses `target`. Null if no distance is near enough. */
function sensingYards(scene: NightlifeScene, observer: Anyone, target: Anyone): number | null {
  if (!isImmortal(observer) || !hasSheet(target)) return null;
  const yards = senseYards(observer.sheet, observer.age);
  if (!isImmortal(target)) {
    return observer.sheet.advantages.includes('sense-beginning-quickening') ? yards : null;
  }
  return adjustRange(scene, target, yards);
}

function adjustRange(scene: NightlifeScene, { name, sheet }: Character, yards: number): number {
  const strong = sheet.disadvantages.includes('strong-quickening');
  const soft = sheet.advantages.includes('soft-quickening');
  if (strong && soft) scene.ruling('N4', `The Strong and Soft Quickening of ${name} cancel out.`);
  if (strong === soft) return yards;
  const change = strong ? 'Strong Quickening doubles' : 'Soft Quickening halves';
  scene.step('N4', `${change} the range at which ${name} is sensed.`);
  return strong ? yards * 2 : Math.floor(yards / 2);
}

function trySensing(
  scene: NightlifeScene,
  observer: Anyone,
  target: Anyone,
  distance: number,
): { senses: boolean; rangeMeters: number | null } {
  const yards = sensingYards(scene, observer, target);
  if (yards === null) {
    scene.step('N4', `${observer.name} senses nothing from ${target.name} at any distance.`);
    return { senses: false, rangeMeters: null };
  }
  const senses = distance <= metersInYards(yards);
  scene.step(
    'N4',
    `At ${formatDistance(distance)}, ${observer.name} ${senses ? 'senses' : 'does not sense'} ${target.name}: the range is ${formatYards(yards)}.`,
  );
  const allergic = observer.sheet?.disadvantages.includes('allergic-quickening');
  if (senses && allergic && isImmortal(target)) {
    scene.step(
      'N14',
      `${observer.name} is allergic, and all rolls are 5% harder while this lasts.`,
    );
  }
  return { senses, rangeMeters: metersInYards(yards) };
}

export const sense = question({
  rule: 'N4',
  summary:
    'Who senses whom at this distance. With no target: whether holy ground or the bonded weapon is sensed.',
  input: z.strictObject({ target: characterField.optional(), distanceMeters: distanceField }),
  others: { target: 'affected' },
  answer(scene, actor, { distanceMeters: distance }, { target }) {
    if (!target) {
      if (!isImmortal(actor)) {
        scene.step('N4', `${actor.name} is not yet immortal, and senses nothing.`);
        return { senses: false, rangeMeters: null };
      }
      const yards = senseYards(actor.sheet, actor.age);
      const senses = distance <= metersInYards(yards);
      scene.step(
        'N4',
        `At ${formatDistance(distance)}, ${actor.name} ${senses ? 'senses' : 'does not sense'} holy ground or a bonded weapon: the range is ${formatYards(yards)}.`,
      );
      return { senses, rangeMeters: metersInYards(yards) };
    }
    const own = trySensing(scene, actor, target, distance);
    const other = trySensing(scene, target, actor, distance);
    const alerted = isImmortal(actor) && isImmortal(target) && (own.senses || other.senses);
    if (alerted) {
      scene.step('N4', 'Neither can be surprised, though the sense picks nobody out of a crowd.');
    }
    return {
      ...own,
      sensed: other.senses,
      targetRangeMeters: other.rangeMeters,
      surprisePossible: !alerted,
    };
  },
});

export const vampire = question({
  rule: 'N14',
  summary: 'What passes between an immortal and a vampire, or any other of the Kin.',
  input: z.strictObject({ distanceMeters: distanceField.default(0) }),
  answer(scene, actor, { distanceMeters: distance }) {
    const { name, sheet, age } = actor;
    const immune = isImmortal(actor);
    scene.step(
      'N1',
      `${name} is ${immune ? '' : 'not yet '}immune to disease and to infection by the Kin, and cannot sense them.`,
    );
    if (!immune || !sheet.disadvantages.includes('strong-quickening')) {
      scene.step('N14', `The Kin feel nothing from ${name}.`);
      return { immune, sensed: false, rangeMeters: null };
    }
    const yards = senseYards(sheet, age);
    scene.step(
      'N14',
      `Within ${formatYards(yards)}, the Kin feel that ${name} is different, but not why.`,
    );
    return { immune, sensed: distance <= metersInYards(yards), rangeMeters: metersInYards(yards) };
  },
});

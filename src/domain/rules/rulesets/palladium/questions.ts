import { z } from 'zod';
import { formatCount, formatMeters } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal } from '../../actor.js';
import { distanceField, metersInFeet } from '../../distances.js';
import { question, type Character, type PalladiumScene } from './definers.js';
import { isMarked } from './holy-ground.js';
import { findOngoing } from './ongoing.js';
import { hasPower } from './quickening.js';
import { LIMITS, upTo } from './sheet.js';
import { SIDE_EFFECTS } from './tables/powers.js';

interface Reach {
  readonly senses: boolean;
  readonly rangeFeet: number;
  readonly rangeMeters: number;
}

const OUT_OF_REACH: Reach = { senses: false, rangeFeet: 0, rangeMeters: 0 };

export const sense = question({
  rule: 'P9',
  summary: 'Whether two immortals sense each other at this distance, or one senses another energy.',
  input: z.strictObject({
    target: characterField.optional(),
    energy: upTo(LIMITS.quickening)
      .optional()
      .describe('In place of a target: the P.P.E., I.S.P. or Chi of a being or a nexus.'),
    distanceMeters: distanceField,
    onHolyGround: z.boolean().default(false),
  }),
  others: { target: 'affected' },
  answer(scene, actor, { energy, distanceMeters, onHolyGround }, { target = null }) {
    const at = { rule: 'P9', field: 'target' };
    scene.demand(!target !== (energy === undefined), at, 'Give either a target or an energy.');
    scene.demand(target?.id !== actor.id, at, 'The target must be someone else.');
    const feelsHolyGround = onHolyGround && isImmortal(actor);
    if (feelsHolyGround) scene.step('P9', `${actor.name} feels that this ground is holy.`);
    if (energy !== undefined && isImmortal(actor))
      return {
        ...senseEnergy(scene, actor, energy, distanceMeters),
        sensed: false,
        feelsHolyGround,
      };
    if (!isImmortal(actor) || !isImmortal(target)) {
      scene.step('P9', 'Only immortals sense one another.');
      return { ...OUT_OF_REACH, sensed: false, feelsHolyGround };
    }
    const reach = toReach(actor, target.sheet.quickening.permanent, distanceMeters);
    const outcome = reach.senses
      ? 'each knows that an immortal is near, though not who or where, and neither can be surprised'
      : 'neither feels the other';
    scene.ruling(
      'P9',
      `${actor.name} and ${target.name} sense each other within ${describeReach(reach)}. From where they stand, ${outcome}.`,
    );
    const marked = reach.senses ? [actor, target].filter(({ sheet }) => isMarked(sheet)) : [];
    for (const { name } of marked) {
      scene.secretly(() => scene.step('P6', `${name} bears the Mark, so the other must attack.`));
    }
    return { ...reach, sensed: reach.senses, feelsHolyGround };
  },
});

function senseEnergy(
  scene: PalladiumScene,
  actor: Character,
  energy: number,
  distanceMeters: number,
): Reach {
  const { sheet, name } = actor;
  if (!hasPower(sheet, 'greater-sense') && !findOngoing(sheet, 'heightened-senses')) {
    scene.step('P10', `Without Heightened Senses in use, ${name} feels no other energy.`);
    return OUT_OF_REACH;
  }
  const reach = toReach(actor, energy, distanceMeters);
  const outcome = reach.senses ? 'and so feels it now' : 'and is too far off';
  scene.ruling('P10', `${name} can feel that energy within ${describeReach(reach)}, ${outcome}.`);
  return reach;
}

function toReach({ sheet }: Character, otherPoints: number, distanceMeters: number): Reach {
  const rangeFeet = sheet.quickening.permanent + otherPoints;
  const rangeMeters = metersInFeet(rangeFeet);
  return { senses: distanceMeters <= rangeMeters, rangeFeet, rangeMeters };
}

function describeReach({ rangeFeet, rangeMeters }: Reach): string {
  if (rangeFeet === 0) return 'a touch';
  return `${formatCount(rangeFeet, 'foot', 'feet')}, or ${formatMeters(rangeMeters)}`;
}

export const vampire = question({
  rule: 'P10',
  summary: 'What a vampire gets from feeding on an immortal.',
  input: z.strictObject({}),
  answer: (scene, actor) => ({
    nourishes: false,
    sideEffects: listSideEffects(scene, actor, 'vampire'),
  }),
});

export const mage = question({
  rule: 'P10',
  summary: 'What magic and psionics can do with an immortal.',
  input: z.strictObject({}),
  answer: (scene, actor) => ({
    canBeTapped: false,
    canBeTransformed: false,
    sideEffects: listSideEffects(scene, actor, 'mage'),
  }),
});

function listSideEffects(scene: PalladiumScene, actor: Character, topic: string): string[] {
  scene.demand(isImmortal(actor), { rule: 'P10' }, `${actor.name} is not immortal.`);
  const texts = SIDE_EFFECTS.filter((effect) => effect.topic === topic).map(({ about }) => about);
  for (const text of texts) scene.step('P10', text);
  return texts;
}

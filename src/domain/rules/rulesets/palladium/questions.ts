import { z } from 'zod';
import { characterField } from '../../action.js';
import { isImmortal } from '../../actor.js';
import { distanceField, metersInFeet } from '../../distances.js';
import { question, type Character, type PalladiumScene } from './definers.js';
import { isMarked } from './holy-ground.js';
import { SIDE_EFFECTS } from './tables/powers.js';

export const sense = question({
  rule: 'P9',
  summary: 'Whether two immortals sense each other at this distance.',
  input: z.strictObject({
    target: characterField,
    distanceMeters: distanceField,
    onHolyGround: z.boolean().default(false),
  }),
  others: { target: 'affected' },
  answer(scene, actor, { distanceMeters, onHolyGround }, { target = null }) {
    const at = { rule: 'P9', field: 'target' };
    scene.demand(target?.id !== actor.id, at, 'The target must be someone else.');
    const feelsHolyGround = onHolyGround && isImmortal(actor);
    if (feelsHolyGround) scene.step('P9', `${actor.name} feels that this ground is holy.`);
    if (!isImmortal(actor) || !isImmortal(target)) {
      scene.step('P9', 'Only immortals sense one another.');
      return { senses: false, sensed: false, rangeFeet: 0, rangeMeters: 0, feelsHolyGround };
    }
    const rangeFeet = actor.sheet.quickening.permanent + target.sheet.quickening.permanent;
    const rangeMeters = metersInFeet(rangeFeet);
    const senses = distanceMeters <= rangeMeters;
    const outcome = senses
      ? 'each knows that an immortal is near, though not who or where, and neither can be surprised'
      : 'neither feels the other';
    scene.ruling(
      'P9',
      `${actor.name} and ${target.name} sense each other within ${rangeFeet} feet, or ${rangeMeters.toFixed(1)} m. At ${distanceMeters} m, ${outcome}.`,
    );
    const marked = senses ? [actor, target].filter(({ sheet }) => isMarked(sheet)) : [];
    for (const { name } of marked) {
      scene.secretly(() => scene.step('P6', `${name} bears the Mark, so the other must attack.`));
    }
    return { senses, sensed: senses, rangeFeet, rangeMeters, feelsHolyGround };
  },
});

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

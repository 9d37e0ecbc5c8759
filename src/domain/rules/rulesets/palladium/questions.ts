import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatList } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal } from '../../actor.js';
import { distanceField, metersInFeet } from '../../distances.js';
import { nameField } from '../../sheets/traits.js';
import { question, type Character, type PalladiumScene } from './definers.js';
import {
  applyDamage,
  damageTaken,
  damageThreshold,
  isDown,
  minutesUntil,
  wouldDestroy,
} from './health.js';
import { isMarked } from './holy-ground.js';
import { costToUse, powerUseSchema } from './power-effects.js';
import { hasPower } from './quickening.js';
import { formatDuration, healSelfField, payForHealSelf } from './recovery.js';
import { LIMITS, upTo } from './sheet.js';
import { skillPrice } from './skills.js';
import { DAMAGE_TYPES, QUICKENING_PER_HOUR } from './tables/health.js';
import { POWERS, SIDE_EFFECTS } from './tables/powers.js';

const sense = question({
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
    for (const { sheet, name } of senses ? [actor, target] : []) {
      if (isMarked(sheet))
        scene.secretly(() => scene.step('P6', `${name} bears the Mark, so the other must attack.`));
    }
    return { senses, sensed: senses, rangeFeet, rangeMeters, feelsHolyGround };
  },
});

const healing = question({
  rule: 'P8',
  summary: 'How long the wounds on the sheet take to heal, with any further damage.',
  input: z.strictObject({
    damage: upTo(LIMITS.damage).default(0),
    source: z.enum(keysOf(DAMAGE_TYPES)).default('physical'),
    healSelf: healSelfField,
  }),
  answer(scene, actor, { damage, source, healSelf }) {
    const { sheet, name } = actor;
    demandImmortal(scene, actor, 'P8');
    if (wouldDestroy(sheet, damage)) {
      const limit = damageThreshold(sheet);
      scene.step(
        'P7',
        `The body of ${name} bears ${limit} damage, so that would be a final death.`,
      );
      return { destroyed: true, minutes: null, minutesToRevive: null, minutesToRefill: null };
    }
    applyDamage(sheet, damage, DAMAGE_TYPES[source].pace);
    if (healSelf > 0) payForHealSelf(scene, actor, healSelf);
    const minutesToRevive = minutesUntil(sheet, healSelf, (healed) => !isDown(healed));
    const minutes = minutesUntil(sheet, healSelf, (healed) => damageTaken(healed) <= 0);
    const { permanent, current } = sheet.quickening;
    const minutesToRefill = ((permanent - current) * 60) / QUICKENING_PER_HOUR;

    if (minutesToRevive > 0)
      scene.ruling('P8', `${name} comes back to life in ${formatDuration(minutesToRevive)}.`);
    scene.step(
      'P8',
      `${name} needs ${formatDuration(minutes)} to heal, and ${formatDuration(minutesToRefill)} to regain all current Quickening.`,
    );
    if (sheet.wounds.lostLimbs.length > 0) scene.step('P8', 'A lost limb does not grow back.');
    return { destroyed: false, minutes, minutesToRevive, minutesToRefill };
  },
});

const cost = question({
  rule: 'P10',
  summary: 'What a power costs to buy and to use.',
  input: powerUseSchema.pick({ power: true, units: true, recall: true }),
  answer(scene, { sheet, name }, use) {
    const { name: power, price, burns = 0 } = POWERS[use.power];
    const current = costToUse(use);
    const owned = hasPower(sheet, use.power);
    const { quickening } = sheet;
    const parts = [burns > 0 && `${burns} permanent`, current > 0 && `${current} current`];
    const fuel = formatList(parts.filter((part) => part !== false));
    scene.step(
      'P10',
      `${power} costs ${price} permanent Quickening to buy, and ${fuel || 'none'} to use. ${name} ${owned ? 'has' : 'lacks'} it.`,
    );
    return {
      price,
      use: { permanent: burns, current },
      owned,
      canBuy: (!owned || use.power === 'the-last') && price <= quickening.permanent,
      canUse:
        owned && !isDown(sheet) && current <= quickening.current && burns <= quickening.permanent,
    };
  },
});

const skillCost = question({
  rule: 'P3',
  summary: "What a level of a skill would cost after taking the target's head.",
  input: z.strictObject({ skill: nameField, target: characterField }),
  others: { target: 'affected' },
  answer(scene, { sheet, name }, { skill }, { target }) {
    const price = skillPrice(skill, sheet, target?.sheet ?? null);
    scene.step(
      'P3',
      `After that Quickening, a level of ${skill} would cost ${name} ${price} permanent points.`,
    );
    return { price };
  },
});

const vampire = question({
  rule: 'P10',
  summary: 'What a vampire gets from feeding on an immortal.',
  input: z.strictObject({}),
  answer: (scene, actor) => ({
    nourishes: false,
    sideEffects: listSideEffects(scene, actor, 'vampire'),
  }),
});

const mage = question({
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
  demandImmortal(scene, actor, 'P10');
  const texts = SIDE_EFFECTS.filter((effect) => effect.topic === topic).map(({ about }) => about);
  for (const text of texts) scene.step('P10', text);
  return texts;
}

function demandImmortal(scene: PalladiumScene, { kind, name }: Character, rule: string): void {
  scene.demand(kind === 'immortal', { rule }, `${name} is not immortal.`);
}

export const QUESTIONS = { sense, healing, cost, 'skill-cost': skillCost, vampire, mage };

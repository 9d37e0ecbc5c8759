import { z } from 'zod';
import type { JsonObject } from '../../../json/json-object.js';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { advantageField, buyOffCost, disadvantageField } from './advantages.js';
import { isPowerless } from './dishonor.js';
import { faintIfEmpty, rollCheck } from './quickening.js';
import {
  action,
  holyGroundField,
  question,
  type Character,
  type NightlifeScene,
  type NightlifeSheet,
} from './sheet.js';
import { ABILITIES, POWERS, ADVANTAGES, DISADVANTAGES, type Power } from './tables.js';

const TO_HIT_PER_STEP = 5;
const DAMAGE_PER_STEP = 2;
const ABILITY_PER_STEP = 5;

export const powerField = z.enum(keysOf(POWERS));
export const stepsField = z
  .int()
  .min(1)
  .max(POWERS['empower-abilities'].maxSteps)
  .default(1)
  .describe('For the two Empower powers: how many times over.');

const input = z.strictObject({
  power: powerField,
  steps: stepsField,
  bonus: z.enum(['to-hit', 'damage']).default('to-hit').describe('For Empower Bonded Weapon.'),
  ability: z.enum(ABILITIES).optional().describe('For Empower Abilities, which needs it.'),
  facts: z.int().min(1).max(20).default(1).describe('For Quickening Fate: how many are sought.'),
  onHolyGround: holyGroundField,
});

function powerCost(scene: NightlifeScene, power: Power, steps: number): number {
  const cause = `${power.name} has at most ${formatCount(power.maxSteps, 'step')}.`;
  scene.demand(steps <= power.maxSteps, { rule: 'N13', field: 'steps' }, cause);
  return power.cost * steps;
}

function powerDuration(
  { lasts }: Power,
  { abilities }: NightlifeSheet,
): { lasts: Record<string, number>; summary: string } {
  if (!lasts) return { lasts: {}, summary: '' };
  const count = Math.max(1, Math.floor(abilities[lasts.ability] / lasts.divisor));
  return {
    lasts: { [`${lasts.unit}s`]: count },
    summary: `, and lasts ${formatCount(count, lasts.unit)}`,
  };
}

export const usePower = action({
  rule: 'N13',
  summary: 'Pays for one power, as a free action. Only one may be used in a turn.',
  input,
  perform(scene, actor, use) {
    const { id, name, sheet } = actor;
    const power: Power = POWERS[use.power];
    const at = { rule: 'N13', field: 'power' };
    scene.demand(
      !use.onHolyGround,
      { rule: 'N9', field: 'onHolyGround' },
      'No power works on holy ground.',
    );
    scene.demand(
      !isPowerless(scene, actor),
      { ...at, rule: 'N8' },
      `${name} can use no power for 24 hours after a ranged attack.`,
    );
    scene.demand(
      !power.needsBondedWeapon || Boolean(sheet.bondedWeapon),
      { ...at, rule: 'N12' },
      `${power.name} needs a bonded weapon, and ${name} has none.`,
    );
    const amount = powerCost(scene, power, use.steps);
    scene.pay(actor, { ...at, pool: 'current', amount, reason: use.power });
    const { lasts, summary } = powerDuration(power, sheet);
    scene.step(
      'N13',
      `${name} uses ${power.name}. It costs ${amount} Quickening, leaving ${sheet.quickening.current}${summary}.`,
    );
    const result = applyPower(scene, actor, use);
    scene.effect({ type: 'power', character: id, power: use.power, ...lasts, ...result });
    faintIfEmpty(scene, actor);
  },
});

function applyPower(
  scene: NightlifeScene,
  actor: Character,
  { power, steps, bonus, ability, facts }: z.infer<typeof input>,
): JsonObject {
  switch (power) {
    case 'empower-bonded-weapon': {
      const toHit = bonus === 'to-hit';
      const gain = steps * (toHit ? TO_HIT_PER_STEP : DAMAGE_PER_STEP);
      scene.ruling(
        'N13',
        `The weapon has +${gain}${toHit ? '% to hit' : ' damage'}, and ignores Armor and half of Weapon Immunity.`,
      );
      return toHit ? { toHitPercent: gain } : { damage: gain };
    }
    case 'empower-abilities': {
      const cause = 'Name the ability to empower.';
      scene.demand(ability !== undefined, { rule: 'N13', field: 'ability' }, cause);
      const gain = steps * ABILITY_PER_STEP;
      if (ability) scene.step('N13', `${actor.name} has +${gain} ${ability} for that time.`);
      return { ability, bonus: gain };
    }
    case 'quickening-fate':
      return { factsLearned: seekFacts(scene, actor, facts) };
    default:
      scene.step('N13', POWERS[power].effect);
      return {};
  }
}

function seekFacts(scene: NightlifeScene, { name, sheet }: Character, facts: number): number {
  let learned = 0;
  for (let fact = 1; fact <= facts; fact++) {
    const { passed, summary } = rollCheck(scene, `fate-${fact}`, sheet.quickening.current);
    scene.ruling(
      'N13',
      `For fact ${fact}, ${name} ${summary}: it ${passed ? 'is revealed' : 'stays hidden'}.`,
    );
    if (passed) learned += 1;
  }
  return learned;
}

export const cost = question({
  rule: 'N13',
  summary: 'What it costs to use a power, buy an advantage or buy off a disadvantage. Name one.',
  input: z.strictObject({
    power: powerField.optional(),
    steps: stepsField,
    advantage: advantageField.optional(),
    disadvantage: disadvantageField.optional(),
  }),
  answer(scene, { sheet }, { power, steps, advantage, disadvantage }) {
    scene.demand(
      [power, advantage, disadvantage].filter(Boolean).length === 1,
      { rule: 'N13', field: 'power' },
      'Name exactly one power, advantage or disadvantage.',
    );
    const { current, max } = sheet.quickening;
    if (power) {
      const points = powerCost(scene, POWERS[power], steps);
      const { lasts, summary } = powerDuration(POWERS[power], sheet);
      scene.step('N13', `${POWERS[power].name} costs ${points} Quickening${summary}.`);
      return { pool: 'current', points, affordable: points <= current, ...lasts };
    }
    let points = 0;
    if (advantage) {
      points = ADVANTAGES[advantage].points;
      scene.step('N14', `${ADVANTAGES[advantage].name} costs ${points} of maximum Quickening.`);
    } else if (disadvantage) {
      points = buyOffCost(disadvantage);
      const { name } = DISADVANTAGES[disadvantage];
      scene.step('N14', `Buying off ${name} costs ${points} of maximum Quickening.`);
    }
    return { pool: 'max', points, affordable: points <= max };
  },
});

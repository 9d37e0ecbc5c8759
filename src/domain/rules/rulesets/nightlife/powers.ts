import { z } from 'zod';
import type { JsonObject } from '../../../json/json-object.js';
import { keysOf } from '../../../objects.js';
import { formatCount } from '../../../text/format.js';
import { abilityOf } from './abilities.js';
import { isActive, startPower } from './active-powers.js';
import { circumstanceFields, rollQuickening } from './checks.js';
import { demandPowers } from './power-limits.js';
import { faintIfEmpty } from './quickening.js';
import { TURNS_PER_HOUR } from './rates.js';
import {
  action,
  type ActivePower,
  type Character,
  type NightlifeScene,
  type NightlifeSheet,
} from './sheet.js';
import {
  ABILITIES,
  ABILITY_PER_STEP,
  DAMAGE_PER_STEP,
  nameAbility,
  POWERS,
  TO_HIT_PER_STEP,
  WEAPON_BONUSES,
  type Power,
} from './tables.js';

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
  bonus: z.enum(WEAPON_BONUSES).default('to-hit').describe('For Empower Bonded Weapon.'),
  ability: z.enum(ABILITIES).optional().describe('For Empower Abilities, which needs it.'),
  facts: z.int().min(1).max(20).default(1).describe('For Quickening Fate: how many are sought.'),
  ...circumstanceFields,
});

type Use = z.infer<typeof input>;

export function powerCost(scene: NightlifeScene, power: Power, steps: number): number {
  const cause = `${power.name} has at most ${formatCount(power.maxSteps, 'step')}.`;
  scene.demand(steps <= power.maxSteps, { rule: 'N13', field: 'steps' }, cause);
  return power.cost * steps;
}

export function powerDuration(
  { lasts }: Power,
  sheet: NightlifeSheet,
): { turns: number; lasts: Record<string, number>; summary: string } {
  if (!lasts) return { turns: 0, lasts: {}, summary: '' };
  const count = Math.max(1, Math.floor(abilityOf(sheet, lasts.ability) / lasts.divisor));
  return {
    turns: lasts.unit === 'hour' ? count * TURNS_PER_HOUR : count,
    lasts: { [`${lasts.unit}s`]: count },
    summary: `, and lasts ${formatCount(count, lasts.unit)}`,
  };
}

export const usePower = action({
  rule: 'N13',
  summary: 'Pays for one power, as a free action. It stays on the sheet until it runs out.',
  input,
  describe: ({ power }) => `uses ${POWERS[power].name}`,
  perform(scene, actor, use) {
    const { id, name, sheet } = actor;
    const power: Power = POWERS[use.power];
    demandPowers(scene, actor, 'power', use.onHolyGround);
    scene.demand(
      !power.needsBondedWeapon || Boolean(sheet.bondedWeapon),
      { rule: 'N12', field: 'power' },
      `${power.name} needs a bonded weapon, and ${name} has none.`,
    );
    const isRunning = use.power === 'quickening-fate' && isActive(sheet, use.power);
    if (isRunning) scene.step('N13', `Quickening Fate still lasts for ${name}, and costs no more.`);
    const lasts = isRunning ? {} : activate(scene, actor, use);
    const result = applyPower(scene, actor, use);
    scene.effect({ type: 'power', character: id, power: use.power, ...lasts, ...result });
    faintIfEmpty(scene, actor);
  },
});

/** Pays for the power and puts it on the sheet. Returns how long it lasts, in its own unit. */
function activate(scene: NightlifeScene, actor: Character, use: Use): Record<string, number> {
  const { name, sheet } = actor;
  const power: Power = POWERS[use.power];
  const amount = powerCost(scene, power, use.steps);
  scene.pay(actor, { rule: 'N13', field: 'power', pool: 'current', amount, reason: use.power });
  const { turns, lasts, summary } = powerDuration(power, sheet);
  if (turns > 0) startPower(sheet, { power: use.power, turns, ...empowermentOf(use) });
  scene.step(
    'N13',
    `${name} uses ${power.name}. It costs ${amount} Quickening, leaving ${sheet.quickening.current || 'none'}${summary}.`,
  );
  return lasts;
}

function empowermentOf({
  power,
  steps,
  bonus,
  ability,
}: Use): Pick<ActivePower, 'raises' | 'bonus'> {
  if (power === 'empower-abilities') return { raises: ability, bonus: steps * ABILITY_PER_STEP };
  if (power !== 'empower-bonded-weapon') return {};
  return { raises: bonus, bonus: steps * (bonus === 'to-hit' ? TO_HIT_PER_STEP : DAMAGE_PER_STEP) };
}

function applyPower(scene: NightlifeScene, actor: Character, use: Use): JsonObject {
  const { name, sheet } = actor;
  const { power, ability } = use;
  const { raises, bonus } = empowermentOf(use);
  switch (power) {
    case 'empower-bonded-weapon': {
      const toHit = raises === 'to-hit';
      scene.ruling('N13', `The weapon of ${name} has +${bonus}${toHit ? '% to hit' : ' damage'}.`);
      return toHit ? { toHitPercent: bonus } : { damage: bonus };
    }
    case 'empower-abilities': {
      const cause = 'Name the ability to empower.';
      scene.demand(ability !== undefined, { rule: 'N13', field: 'ability' }, cause);
      if (ability)
        scene.step(
          'N13',
          `${name} has ${abilityOf(sheet, ability)} ${nameAbility(ability)} for that time.`,
        );
      return { ability, bonus };
    }
    case 'quickening-fate':
      return { factsLearned: seekFacts(scene, actor, use) };
    default:
      scene.step('N13', POWERS[power].effect);
      return {};
  }
}

function seekFacts(scene: NightlifeScene, actor: Character, { facts, nearImmortal }: Use): number {
  let learned = 0;
  for (let fact = 1; fact <= facts; fact++) {
    const { passed, summary } = rollQuickening(scene, actor, `fate-${fact}`, { nearImmortal });
    const outcome = passed ? 'is revealed' : 'stays hidden';
    scene.ruling('N13', `For fact ${fact}, ${actor.name} ${summary}: it ${outcome}.`);
    if (passed) learned += 1;
  }
  return learned;
}

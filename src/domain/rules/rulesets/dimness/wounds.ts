import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { MAX_YEARS_AT_ONCE } from '../../common/ageing.js';
import { action, question, type Character, type DimnessScene } from './definers.js';
import {
  healForRounds,
  healForYears,
  INCAPACITATED,
  roundsDead,
  toHealth,
  toWounds,
  yearsToHeal,
  type Wounds,
} from './health.js';
import { MAX_DAMAGE, type Health } from './sheet.js';

const levelsField = z.int().min(1).max(MAX_DAMAGE);
const restingField = z.boolean().default(true);

const woundSchema = z.strictObject({
  aggravated: z.boolean().default(false),
  severed: z.boolean().default(false).describe('The wound takes off a limb.'),
  onHolyGround: z.boolean().default(false),
  byImmortal: z.boolean().default(true).describe('It matters only on holy ground.'),
});

const WOUND_PHRASES: Record<keyof Wounds, string> = {
  ordinary: 'an ordinary wound',
  aggravated: 'an aggravated wound',
  severed: 'a severed limb, which regrows at a level a year',
  holyGround: "an immortal's blow on holy ground, which heals at a level a year",
};

function woundKind(details: z.infer<typeof woundSchema>): keyof Wounds {
  if (details.onHolyGround && details.byImmortal) return 'holyGround';
  if (details.severed) return 'severed';
  return details.aggravated ? 'aggravated' : 'ordinary';
}

function addWound(wounds: Wounds, kind: keyof Wounds, levels: number): Health {
  return toHealth({ ...wounds, [kind]: wounds[kind] + levels });
}

function describeHealth({ damage }: Health): string {
  if (damage > INCAPACITATED) return 'dead';
  if (damage === INCAPACITATED) return 'Incapacitated';
  return damage === 0 ? 'unhurt' : `${formatCount(damage, 'level')} down`;
}

export const wound = action({
  rule: 'D9',
  summary:
    'Takes health levels. Past Incapacitated the immortal dies for some rounds, and revives.',
  input: woundSchema.extend({ levels: levelsField }),
  perform(scene, { id, name, sheet }, { levels, ...details }) {
    const kind = woundKind(details);
    const health = addWound(toWounds(sheet.health), kind, levels);
    scene.step(
      kind === 'holyGround' ? 'D7' : 'D9',
      `${name} loses ${formatCount(levels, 'level')} to ${WOUND_PHRASES[kind]}, and is ${describeHealth(health)}.`,
    );
    const rounds = roundsDead(health.damage, sheet.quickening.rating);
    if (rounds > 0) {
      scene.effect({ type: 'revival', character: id, rounds });
      scene.ruling('D9', `After ${formatCount(rounds, 'round')}, ${name} revives, Incapacitated.`);
    }
    sheet.health = toHealth(toWounds(health, INCAPACITATED));
    if (sheet.flaws.includes('scarring')) scene.step('D14', 'It scars as a mortal wound would.');
  },
});

export function healOverYears(scene: DimnessScene, actor: Character, years: number): void {
  const { name, sheet } = actor;
  const { damage } = sheet.health;
  sheet.health = healForYears(sheet.health, years);
  scene.step(
    'D9',
    `In ${formatCount(years, 'year')} ${name} heals ${formatCount(damage - sheet.health.damage, 'level')}, and is ${describeHealth(sheet.health)}.`,
  );
}

export const heal = action({
  rule: 'D9',
  summary: 'Heals for some rounds or years. With neither, heals all that does not take years.',
  input: z.strictObject({
    rounds: z.int().min(1).max(1_000_000).optional(),
    years: z.int().min(1).max(MAX_YEARS_AT_ONCE).optional(),
    resting: restingField,
  }),
  perform(scene, actor, { rounds, years, resting }) {
    const { name, sheet } = actor;
    const { damage } = sheet.health;
    scene.demand(damage > 0, { rule: 'D9' }, `${name} is unhurt.`);
    if (years !== undefined) return healOverYears(scene, actor, years);

    const after = healForRounds(sheet.health, { rating: sheet.quickening.rating, resting, rounds });
    sheet.health = after.health;
    const { ordinary, aggravated } = toWounds(sheet.health);
    if (ordinary + aggravated > 0 && after.rounds < (rounds ?? 0)) {
      scene.ruling('D9', 'Healing counts whole periods, and the rounds left over heal nothing.');
    }
    scene.step(
      'D9',
      `In ${formatCount(rounds ?? after.rounds, 'round')} ${resting ? 'at rest' : 'on the move'} ${name} heals ${formatCount(damage - sheet.health.damage, 'level')}, and is ${describeHealth(sheet.health)}.`,
    );
  },
});

export const reattachLimb = action({
  rule: 'D9',
  summary: 'Puts a severed limb back, so that it heals as an aggravated wound.',
  input: z.strictObject({
    levels: levelsField.optional().describe('If left out, all the severed levels.'),
  }),
  perform(scene, { name, sheet }, { levels }) {
    const wounds = toWounds(sheet.health);
    const { severed } = wounds;
    const cause = `${name} has lost ${formatCount(severed, 'level')} to severed limbs.`;
    scene.demand((levels ?? 1) <= severed, { rule: 'D9', field: 'levels' }, cause);
    const reattached = Math.min(levels ?? severed, severed);
    sheet.health = addWound({ ...wounds, severed: severed - reattached }, 'aggravated', reattached);
    scene.step(
      'D9',
      `${name} puts the limb back: ${formatCount(reattached, 'level')} will heal as aggravated.`,
    );
  },
});

export const healing = question({
  rule: 'D9',
  summary: "How long the sheet's wounds take to heal, or else a wound of so many levels.",
  input: woundSchema.extend({ levels: levelsField.optional(), resting: restingField }),
  answer(scene, actor, { levels, resting, ...details }) {
    const { name, sheet } = actor;
    const { rating } = sheet.quickening;
    if (!isImmortal(actor)) {
      scene.step('D9', `Until First Death, ${name} heals as mortals do.`);
      return { roundsDead: null, rounds: null, years: null };
    }
    const health =
      levels === undefined
        ? sheet.health
        : addWound(toWounds(sheet.health, 0), woundKind(details), levels);
    const dead = roundsDead(health.damage, rating);
    const { rounds } = healForRounds(health, { rating, resting });
    const years = yearsToHeal(health);
    if (dead > 0) scene.ruling('D9', `${name} lies dead for ${formatCount(dead, 'round')}.`);
    scene.step(
      'D9',
      `${resting ? 'At rest' : 'On the move'}, with a rating of ${rating}, ${name} needs ${formatCount(rounds, 'round')} in all` +
        (years > 0 ? `, and ${formatCount(years, 'year')} for what heals slowly.` : '.'),
    );
    return { roundsDead: dead, rounds, years };
  },
});

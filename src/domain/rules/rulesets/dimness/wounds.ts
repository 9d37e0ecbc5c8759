import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { action, question, type Character, type DimnessScene } from './definers.js';
import {
  addWounds,
  describeHealth,
  healForRounds,
  INCAPACITATED,
  roundsDead,
  toHealth,
  toWounds,
  yearsToHeal,
  type Body,
  type Wounds,
} from './health.js';
import { hasQuickening, MAX_DAMAGE } from './sheet.js';

export const HOLY_GROUND_WARNING =
  'On holy ground, a wound that one immortal deals another heals at a level a year.';

const levelsField = z.int().min(1).max(MAX_DAMAGE);

const woundSchema = z.strictObject({
  aggravated: z.boolean().default(false),
  severed: z.boolean().default(false).describe('The wound takes off a limb.'),
  onHolyGround: z.boolean().default(false),
  byImmortal: z.boolean().default(true).describe('It matters only on holy ground.'),
});

const WOUND_PHRASES: Record<keyof Wounds, string> = {
  ordinary: 'an ordinary wound',
  aggravated: 'an aggravated wound',
  severed: 'a severed limb',
  holyGround: "an immortal's blow on holy ground",
};

function woundKind(details: z.infer<typeof woundSchema>, immortal: boolean): keyof Wounds {
  if (details.onHolyGround && details.byImmortal && immortal) return 'holyGround';
  if (details.severed) return 'severed';
  return details.aggravated ? 'aggravated' : 'ordinary';
}

export interface Wound {
  readonly rule: string;
  readonly kind: keyof Wounds;
  readonly levels: number;
  /** What the levels are lost to, in words. */
  readonly cause: string;
}

export function inflictWound(
  scene: DimnessScene,
  { id, name, sheet }: Character,
  { rule, kind, levels, cause }: Wound,
): void {
  const immortal = hasQuickening(sheet);
  const isFatal = sheet.health.damage + levels > INCAPACITATED;
  addWounds(sheet, { [kind]: levels }, immortal);
  scene.step(
    rule,
    `${name} loses ${formatCount(levels, 'level')} to ${cause}, and is ${describeHealth(sheet.health)}.`,
  );
  if (!immortal) {
    if (isFatal) scene.ruling('D14', `The Storyteller decides whether ${name} dies of it.`);
    return;
  }
  if (kind === 'severed' || kind === 'holyGround')
    scene.step(rule, 'Such a wound heals at a level a year.');
  if (isFatal) {
    const rounds = roundsDead(sheet, sheet.quickening.rating);
    scene.effect({ type: 'revival', character: id, rounds });
    scene.step('D9', `${name} will revive in ${formatCount(rounds, 'round')}.`);
  }
  if (sheet.flaws.includes('scarring')) scene.step('D14', `${name} will keep the scar.`);
}

export const wound = action({
  rule: 'D9',
  summary: 'Takes health levels. Past Incapacitated, an immortal lies dead for some rounds.',
  beforeFirstDeath: true,
  input: woundSchema.extend({ levels: levelsField }),
  describe: ({ levels }) => `takes ${formatCount(levels, 'level')} of damage`,
  perform(scene, actor, { levels, ...details }) {
    const kind = woundKind(details, hasQuickening(actor.sheet));
    const rule = kind === 'holyGround' ? 'D7' : 'D9';
    inflictWound(scene, actor, { rule, kind, levels, cause: WOUND_PHRASES[kind] });
  },
});

export const reattachLimb = action({
  rule: 'D9',
  summary: 'Puts a severed limb back, so that it heals as an aggravated wound.',
  storyteller: 'only',
  input: z.strictObject({
    levels: levelsField.optional().describe('If left out, all the severed levels.'),
  }),
  describe: () => 'has a limb put back',
  perform(scene, { name, sheet }, { levels }) {
    const wounds = toWounds(sheet.health);
    const { severed, aggravated } = wounds;
    const lost = severed > 0 ? `only ${formatCount(severed, 'level')}` : 'nothing';
    const cause = `${name} has lost ${lost} to severed limbs.`;
    scene.demand((levels ?? 1) <= severed, { rule: 'D9', field: 'levels' }, cause);
    const back = Math.min(levels ?? severed, severed);
    if (back === 0) return;
    sheet.health = toHealth({ ...wounds, severed: severed - back, aggravated: aggravated + back });
    scene.step(
      'D9',
      `${name} puts the limb back: ${formatCount(back, 'level')} will heal as aggravated.`,
    );
  },
});

export const healing = question({
  rule: 'D9',
  summary: "How long the sheet's wounds take to heal, or else a wound of so many levels.",
  input: woundSchema.extend({ levels: levelsField.optional(), resting: z.boolean().default(true) }),
  answer(scene, { name, sheet }, { levels, resting, ...details }) {
    const { rating } = sheet.quickening;
    if (!hasQuickening(sheet)) {
      scene.ruling('D14', `Until First Death, ${name} heals as mortals do: a level a week.`);
      return { roundsDead: null, rounds: null, years: null };
    }
    const body: Body =
      levels === undefined
        ? { health: sheet.health, healingRounds: sheet.healingRounds }
        : {
            health: toHealth({ ...toWounds(sheet.health, 0), [woundKind(details, true)]: levels }),
          };
    const dead = roundsDead(body, rating);
    const years = yearsToHeal(body.health);
    const rounds = healForRounds(body, { rating, resting });
    if (dead > 0) scene.step('D9', `${name} lies dead for ${formatCount(dead, 'round')}.`);
    if (rounds > 0) {
      const pace = resting ? 'At rest' : 'On the move';
      scene.step('D9', `${pace}, ${name} needs ${formatCount(rounds, 'round')} in all.`);
    }
    if (years > 0)
      scene.step('D9', `${name} needs ${formatCount(years, 'year')} for what heals slowly.`);
    if (rounds + years === 0) scene.step('D9', `${name} is unhurt.`);
    return { roundsDead: dead, rounds, years };
  },
});

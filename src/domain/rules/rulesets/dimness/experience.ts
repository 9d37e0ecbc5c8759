import { z } from 'zod';
import { payExperience } from '../../common/experience.js';
import { dotsIn, nameField } from '../../sheets/traits.js';
import { addDots } from './absorbed-skills.js';
import { action } from './definers.js';
import { foldName, MAX_POINTS, type DimnessSheet } from './sheet.js';
import { FLAWS } from './tables.js';

const EXPERIENCE_PER_FLAW_POINT = 6;

/** D14: the experience that buys off the flaw pre-dead. */
export const PRE_DEAD_COST = FLAWS['pre-dead'].points * EXPERIENCE_PER_FLAW_POINT;

const GROUPS = ['skills', 'statistics', 'backgrounds'] as const;
const NOT_TRAITS = ['quickening', 'rating', 'arcane', 'willpower'];

const pointsField = z.int().min(1).max(MAX_POINTS);

export const gainExperience = action({
  rule: 'D2',
  summary: 'Awards experience, which never buys rating or gifts.',
  storyteller: 'only',
  beforeFirstDeath: true,
  input: z.strictObject({ points: pointsField }),
  perform(scene, { name, sheet }, { points }) {
    const total = sheet.experience + points;
    const cause = `A sheet holds at most ${MAX_POINTS} experience.`;
    scene.demand(total <= MAX_POINTS, { rule: 'D2', field: 'points' }, cause);
    sheet.experience = Math.min(total, MAX_POINTS);
    scene.step('D2', `${name} gains ${points} experience, and has ${sheet.experience}.`);
  },
});

/** An unknown name is a new skill, unless the name is a gift or is in `NOT_TRAITS`. */
function findGroup(sheet: DimnessSheet, trait: string): (typeof GROUPS)[number] | undefined {
  const holder = GROUPS.find((group) => dotsIn(sheet[group], trait) !== undefined);
  const elsewhere = [...NOT_TRAITS, ...sheet.gifts.map(({ name }) => foldName(name))];
  return holder ?? (elsewhere.includes(foldName(trait)) ? undefined : 'skills');
}

export const spendExperience = action({
  rule: 'D2',
  summary: "Raises a statistic, skill or Background by a dot, at the Storyteller's price.",
  storyteller: 'only',
  beforeFirstDeath: true,
  input: z.strictObject({
    group: z
      .enum(GROUPS)
      .optional()
      .describe('If left out, the one that has the trait, or else skills.'),
    trait: nameField,
    points: pointsField.describe('The price, which the rulebook leaves to its host system.'),
  }),
  perform(scene, actor, { trait, points, ...input }) {
    const { name, sheet } = actor;
    const rule = 'D2';
    const group = input.group ?? findGroup(sheet, trait);
    const cause = `Experience raises a statistic, skill or Background, and ${trait} is none.`;
    if (!scene.demand(group !== undefined, { rule, field: 'trait' }, cause) || !group) return;
    payExperience(scene, actor, points, { rule, field: 'points' });
    sheet[group] = addDots(scene, sheet[group], { name: trait, dots: 1, rule, field: 'trait' });
    scene.ruling(
      rule,
      `${name} spends ${points} experience on ${trait}, which now stands at ${dotsIn(sheet[group], trait) ?? 0}.`,
    );
  },
});

export const buyOffPreDead = action({
  rule: 'D14',
  summary: `After First Death, buys off the flaw pre-dead for ${PRE_DEAD_COST} experience.`,
  input: z.strictObject({}),
  perform(scene, actor) {
    const { name, sheet } = actor;
    const rule = 'D14';
    const flawed = sheet.flaws.includes('pre-dead');
    if (!scene.demand(flawed, { rule }, `${name} does not have the flaw pre-dead.`)) return;
    payExperience(scene, actor, PRE_DEAD_COST, { rule });
    sheet.flaws = sheet.flaws.filter((flaw) => flaw !== 'pre-dead');
    scene.step(
      rule,
      `${name} spends ${PRE_DEAD_COST} experience, and is rid of the flaw pre-dead.`,
    );
  },
});

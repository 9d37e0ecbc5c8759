import { z } from 'zod';
import { payExperience } from '../../common/experience.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { findGroup, GROUPS, raiseTrait } from './raise-trait.js';
import { hasQuickening, MAX_POINTS } from './sheet.js';
import { FLAWS } from './tables.js';
import { knownTraits } from './traits.js';

const EXPERIENCE_PER_FLAW_POINT = 6;

/** D14: the experience that buys off the flaw pre-dead. */
export const PRE_DEAD_COST = FLAWS['pre-dead'].points * EXPERIENCE_PER_FLAW_POINT;

const pointsField = z.int().min(1).max(MAX_POINTS);

export const despiteFlawField = z
  .boolean()
  .optional()
  .describe('Allows the purchase though the flaw pre-dead is not bought off yet.');

/** D14: after First Death, experience goes to the flaw pre-dead, unless the Storyteller waives that. */
export function demandFlawBoughtOff(
  scene: DimnessScene,
  { name, sheet }: Character,
  despiteFlaw = false,
): void {
  const owes = hasQuickening(sheet) && sheet.flaws.includes('pre-dead');
  const cause = `${name} must first buy off the flaw pre-dead, for ${PRE_DEAD_COST} experience.`;
  scene.demand(!owes || despiteFlaw, { rule: 'D14', field: 'despiteFlaw' }, cause);
}

export const gainExperience = action({
  rule: 'D2',
  summary: 'Awards experience, which never buys rating or gifts.',
  storyteller: 'only',
  beforeFirstDeath: true,
  input: z.strictObject({ points: pointsField }),
  describe: ({ points }) => `gains ${points} experience`,
  perform(scene, { name, sheet }, { points }) {
    const total = sheet.experience + points;
    const cause = `A sheet holds at most ${MAX_POINTS} experience.`;
    scene.demand(total <= MAX_POINTS, { rule: 'D2', field: 'points' }, cause);
    sheet.experience = Math.min(total, MAX_POINTS);
    scene.step(
      'D2',
      `${name} gains ${points} experience${total > points ? `, and has ${sheet.experience}` : ''}.`,
    );
  },
});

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
    trait: nameField.meta(hints.namesFrom('statistics', 'skills', 'backgrounds')),
    points: pointsField.describe('The price, which the rulebook leaves to its host system.'),
    insist: insistField,
    despiteFlaw: despiteFlawField,
  }),
  describe: ({ trait }) => `spends experience on ${trait}`,
  perform(scene, actor, { trait, points, insist, despiteFlaw, ...input }) {
    const { name, sheet } = actor;
    const rule = 'D2';
    demandFlawBoughtOff(scene, actor, despiteFlaw);
    const known = knownTraits(sheet);
    demandNoNearMiss(scene, { name: trait, known, insist }, { rule, field: 'trait' });
    const group = input.group ?? findGroup(sheet, trait);
    const cause = `Experience raises a statistic, skill or Background, and ${trait} is none.`;
    if (!scene.demand(group !== undefined, { rule, field: 'trait' }, cause) || !group) return;
    payExperience(scene, actor, points, { rule, field: 'points' });
    const dots = raiseTrait(scene, sheet, group, { name: trait, dots: 1, rule, field: 'trait' });
    scene.ruling(
      rule,
      `${name} spends ${points} experience on ${trait}, which now stands at ${dots}.`,
    );
  },
});

export const buyOffPreDead = action({
  rule: 'D14',
  summary: `After First Death, buys off the flaw pre-dead for ${PRE_DEAD_COST} experience.`,
  input: z.strictObject({}),
  describe: () => 'buys off the flaw of being pre-dead',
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

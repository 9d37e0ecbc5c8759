import { z } from 'zod';
import { payExperience } from '../../common/experience.js';
import type { Requirement } from '../../refusal.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { MAX_EXPERIENCE } from '../world-of-darkness/experience.js';
import { action, type Character, type GatheringScene } from './definers.js';
import { EXPERIENCE_COSTS } from './tables.js';
import {
  demandTrait,
  knownNames,
  nextDotCost,
  raiseTrait,
  reportSwordChanges,
  traitRating,
  type Trait,
} from './traits.js';

export const experienceField = z.int().min(0).max(MAX_EXPERIENCE);
export const traitField = nameField
  .meta(hints.namesFrom('attributes', 'abilities', 'swords'))
  .optional()
  .describe('Its name. Willpower needs none, and a sword left unnamed is the first.');

const TRAIT = { rule: 'G5', field: 'trait' };

export const spendExperience = action({
  rule: 'G5',
  summary: 'Buys one dot of an attribute, an ability, Willpower or a sword.',
  beforeFirstDeath: true,
  input: z.strictObject({
    group: z.enum(EXPERIENCE_COSTS.map(({ group }) => group)),
    trait: traitField,
    insist: insistField,
  }),
  describe: ({ group, trait = group }) => `spends experience on ${trait}`,
  perform(scene, actor, input) {
    const { group, trait: name, insist } = input;
    if (name !== undefined && group === 'abilities') {
      demandNoNearMiss(scene, { name, known: knownNames(actor.sheet, group), insist }, TRAIT);
    }
    const trait = demandTrait(scene, actor, input, TRAIT);
    if (trait) buyDot(scene, actor, trait, nextDotCost(actor.sheet, trait) ?? 0, TRAIT);
  },
});

/** Buys one dot. The step is a ruling, because the rulebook's chapter on prices is lost. */
export function buyDot(
  scene: GatheringScene,
  actor: Character,
  trait: Trait,
  price: number,
  requirement: Requirement,
): boolean {
  if (!raiseTrait(scene, actor, trait, requirement)) return false;
  payExperience(scene, actor, price, requirement);
  const { sheet, name } = actor;
  scene.ruling(
    requirement.rule,
    `${name} raises ${trait.name} to ${traitRating(sheet, trait)} for ${price || 'no'} experience, and has ${sheet.experience || 'none'} left.`,
  );
  reportSwordChanges(scene, actor, trait);
  return true;
}

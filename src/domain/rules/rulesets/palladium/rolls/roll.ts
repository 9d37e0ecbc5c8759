import { z } from 'zod';
import type { JsonObject } from '../../../../json/json-object.js';
import { demandNoNearMiss, insistField } from '../../../sheets/near-miss.js';
import { nameField } from '../../../sheets/traits.js';
import { action, question, type Character, type PalladiumScene } from '../definers.js';
import { currentAge } from '../growth.js';
import { isDown } from '../health.js';
import { currentAttribute, skillPenalty } from '../modifiers.js';
import { findOngoing } from '../ongoing.js';
import { bonusForAge } from '../picks.js';
import { COMBAT_SKILLS, normalizeName, upTo } from '../sheet.js';
import { defaultPercent, findSkill, listSkillNames } from '../skills.js';
import { MAX_PERCENT } from '../tables/skills.js';
import { hints } from '../../../sheets/hints.js';
import { rollUnder, type Outcome, type RollContext } from './check.js';
import { CHECKS, findProficiencyCheck } from './checks.js';

const TRAIT = { rule: 'P12', field: 'trait' };

const input = z.strictObject({
  trait: nameField
    .meta(hints.namesFrom('skills'))
    .describe(`A skill, a weapon proficiency, or one of: ${[...CHECKS.keys()].join(', ')}.`),
  modifier: z
    .int()
    .min(-100)
    .max(100)
    .default(0)
    .describe('A bonus, or a penalty if negative, in points of the die that is rolled.'),
  difficulty: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("The total that a save or a combat roll needs, such as a foe's strike."),
  percent: upTo(MAX_PERCENT).optional().describe("A skill's percentage, in place of the sheet's."),
  insist: insistField,
});
type RollInput = z.infer<typeof input>;

const summary = 'Rolls a skill on d100, or an attribute, a save or a combat roll on d20.';

export const rollAction = action({
  rule: 'P12',
  summary,
  input,
  storytellerFields: ['percent'],
  beforeFirstDeath: true,
  describe: ({ trait }) => `rolls ${trait}`,
  perform(scene, actor, stated) {
    scene.effect({ type: 'roll', character: actor.id, ...rollTrait(scene, actor, stated) });
  },
});

export const rollQuestion = question({ rule: 'P12', summary, input, answer: rollTrait });

function rollTrait(scene: PalladiumScene, actor: Character, stated: RollInput): JsonObject {
  const { trait, modifier, difficulty } = stated;
  const context = { scene, actor, modifier, difficulty };
  const key = normalizeName(trait);
  const isSave = key.startsWith('savevs');
  scene.demand(isSave || !isDown(actor.sheet), TRAIT, `${actor.name} is down, and can only save.`);
  const fights = COMBAT_SKILLS.includes(normalizeName(findSkill(actor.sheet, trait)?.name ?? ''));
  scene.demand(!fights, TRAIT, `${trait} has no percentage. Roll strike, parry or dodge.`);

  const check =
    [...CHECKS].find(([name]) => normalizeName(name) === key)?.[1] ??
    findProficiencyCheck(actor.sheet, trait);
  const fits = !check || stated.percent === undefined;
  scene.demand(fits, { rule: 'P12', field: 'percent' }, `${trait} has no percentage.`);
  if (modifier !== 0) {
    const kind = modifier > 0 ? 'bonus' : 'penalty';
    scene.step('P12', `${actor.name} rolls with a ${kind} of ${Math.abs(modifier)}.`);
  }
  return { trait, ...(check ? check(context) : rollSkill(context, stated)) };
}

function rollSkill(context: RollContext, { trait, percent, insist }: RollInput): Outcome {
  const { scene, actor } = context;
  const { sheet } = actor;
  const known = findPercent(actor, trait);
  if (!known) {
    const names = [...listSkillNames([sheet]), ...CHECKS.keys()];
    demandNoNearMiss(scene, { name: trait, known: names, insist }, TRAIT);
  }
  const trained = percent ?? known?.percent;
  const figure =
    trained === undefined
      ? currentAttribute(sheet, 'iq')
      : trained + bonusForAge(currentAge(actor), scene.options.skills).percent;
  const what = trained === undefined ? `${trait} untrained` : (known?.name ?? trait);
  return rollUnder(context, what, 100, figure - skillPenalty(sheet));
}

/** The better of the character's own skill and one borrowed through Quickening Memory. */
function findPercent(
  { sheet }: Character,
  trait: string,
): { name: string; percent: number } | undefined {
  const borrowed = findOngoing(sheet, 'quickening-memory');
  const lent = borrowed?.skill ? [{ name: borrowed.skill, percent: borrowed.points }] : [];
  return [...sheet.skills, ...lent]
    .filter(({ name }) => normalizeName(name) === normalizeName(trait))
    .map((skill) => ({ name: skill.name, percent: skill.percent ?? defaultPercent(skill) }))
    .toSorted((a, b) => b.percent - a.percent)[0];
}

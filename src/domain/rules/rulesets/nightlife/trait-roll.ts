import { upperFirst } from 'es-toolkit/string';
import { z } from 'zod';
import { findKey, foldKey } from '../../../json/json-object.js';
import { isImmortal } from '../../actor.js';
import { hints } from '../../sheets/hints.js';
import { demandNoNearMiss, insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { currentAbilities } from './abilities.js';
import { bonusTo } from './active-powers.js';
import { socialPenalty } from './advantages.js';
import { circumstanceFields, luckField, prepareRoll, rollCheck, type Modifier } from './checks.js';
import {
  action,
  isDown,
  MAX_ABILITY,
  question,
  type Character,
  type NightlifeScene,
} from './sheet.js';
import { isSocialSkill, isWeaponSkill, KNOWN_SKILLS } from './skills.js';

const rule = 'N3';

export const rollFields = {
  trait: nameField
    .meta({ ...hints.namesFrom('abilities', 'skills'), ...hints.suggestions(['Quickening']) })
    .describe('An ability, a skill or Quickening.'),
  modifier: z
    .int()
    .min(-MAX_ABILITY)
    .max(MAX_ABILITY)
    .optional()
    .describe('Percent added to the chance.'),
  insist: insistField,
};

const rollSchema = z.strictObject({
  ...rollFields,
  social: z
    .boolean()
    .optional()
    .describe('Scars count against the roll, as they always do for the three social skills.'),
  ...circumstanceFields,
});

type RollInput = z.infer<typeof rollSchema> & { luck?: boolean };

export const rollQuestion = question({
  rule,
  summary: 'Rolls d100 against an ability or a skill, with no record and nothing spent.',
  input: rollSchema,
  answer: rollTrait,
});

export const rollAction = action({
  rule,
  summary: 'Rolls d100 against an ability or a skill. Quickening Luck can buy a second roll.',
  beforeFirstDeath: true,
  input: rollSchema.extend({ luck: luckField }),
  describe: ({ trait }) => `rolls ${upperFirst(trait)}`,
  perform(scene, actor, input) {
    scene.effect({ type: 'roll', character: actor.id, ...rollTrait(scene, actor, input) });
  },
});

function rollTrait(
  scene: NightlifeScene,
  actor: Character,
  input: RollInput,
): { success: boolean; trait: string; chance: number; roll: number } {
  const { name, sheet } = actor;
  const cause = `${name} is unconscious, and can roll nothing.`;
  scene.demand(!isDown(sheet, isImmortal(actor)), { rule: 'N11', field: 'trait' }, cause);
  const [trait, score] = rateTrait(scene, actor, input);
  prepareRoll(scene, actor, input);

  const modifiers: Modifier[] = [
    ['the circumstances', input.modifier ?? 0],
    ['the empowered weapon', isWeaponSkill(sheet, trait) ? bonusTo(sheet, 'to-hit') : 0],
    ['scars', input.social || isSocialSkill(trait) ? -socialPenalty(sheet) : 0],
  ];
  const nearImmortal = input.nearImmortal && isImmortal(actor);
  const check = { name: 'roll', score, modifiers, nearImmortal, luck: input.luck };
  const { passed, chance, roll, summary } = rollCheck(scene, actor, check);
  scene.ruling(rule, `For ${trait}, ${name} ${summary}.`);
  return { success: passed, trait, chance, roll };
}

/** A name that is on no sheet is an untrained skill. */
function rateTrait(
  scene: NightlifeScene,
  { sheet }: Character,
  { trait, insist }: RollInput,
): [name: string, score: number] {
  const scores = { ...currentAbilities(sheet), quickening: sheet.quickening.current };
  for (const group of [scores, sheet.skills] as Record<string, number>[]) {
    const key = findKey(group, trait);
    if (key !== undefined) return [upperFirst(key), group[key] ?? 0];
  }
  const known = [...Object.keys(sheet.skills), ...Object.keys(scores), ...KNOWN_SKILLS];
  demandNoNearMiss(scene, { name: trait, known, insist }, { rule, field: 'trait' });
  return [known.find((name) => foldKey(name) === foldKey(trait)) ?? upperFirst(trait), 0];
}

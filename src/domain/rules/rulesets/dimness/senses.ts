import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { formatMeters } from '../../../text/format.js';
import { characterField } from '../../action.js';
import { isImmortal, type Actor } from '../../actor.js';
import { distanceField } from '../../distances.js';
import { question, type Character, type DimnessScene } from './definers.js';
import { describeOpenPool, difficultyField, rollOpenPool } from './open-pool.js';
import { hasQuickening, type DimnessSheet } from './sheet.js';
import { CONCEALMENT } from './tables.js';
import { diceFor } from './traits.js';

const FAINT_DIFFICULTY = 8;

export const sense = question({
  rule: 'D12',
  summary: 'Who feels whom, and whether this character feels holy ground.',
  others: { target: 'affected' },
  input: z.strictObject({
    target: characterField.optional(),
    distanceMeters: distanceField.optional(),
    supernatural: z
      .boolean()
      .default(false)
      .describe('The target is a vampire, a mage, a spirit or the like.'),
    recognitionDifficulty: difficultyField
      .optional()
      .describe('Give it to roll Perception + Immortal Lore, to tell which immortal it is.'),
  }),
  answer(scene, actor, { distanceMeters, supernatural, recognitionDifficulty }, { target }) {
    const holyGround = hasQuickening(actor.sheet) && !actor.sheet.flaws.includes('no-buzz');
    if (!target) {
      scene.step('D12', `${actor.name} ${holyGround ? 'feels' : 'cannot feel'} holy ground.`);
      return { holyGround };
    }
    if (distanceMeters) {
      scene.ruling(
        'D12',
        `The rulebook sets no range, so ${formatMeters(distanceMeters)} counts as near.`,
      );
    }
    const senses = feels(scene, actor, target, supernatural);
    const sensed = feels(scene, target, actor, false);
    if (senses && actor.sheet.prizeWon && isImmortal(target)) {
      const text = `${actor.name} can tell that ${target.name} is of Game ${target.sheet.game}.`;
      scene.secretly(() => scene.step('D11', text));
    }
    const recognises =
      recognitionDifficulty === undefined
        ? null
        : senses && isImmortal(target) && recognise(scene, actor, recognitionDifficulty);
    return { senses, sensed, recognises, holyGround };
  },
});

export const conceal = question({
  rule: 'D12',
  summary: 'Whether Arcane keeps a sword or a killing from notice.',
  input: z.strictObject({
    situation: z.enum(keysOf(CONCEALMENT)).default('carried-sword'),
    difficulty: difficultyField.optional().describe("It replaces the situation's own."),
  }),
  answer(scene, { name, sheet }, input) {
    const situation = CONCEALMENT[input.situation];
    const difficulty = input.difficulty ?? situation.difficulty;
    const dice = diceFor(sheet, ['arcane', 'magical']);
    const roll = rollOpenPool(scene, 'conceal', { dice, difficulty });
    const hidden = roll.result > 0;
    scene.step(
      'D12',
      `${name} rolls Arcane and Magical at difficulty ${difficulty} and gets ${describeOpenPool(roll)}. The world ${hidden ? 'overlooks' : 'notices'} ${situation.hides}.`,
    );
    return { dice, difficulty, hidden };
  },
});

function feels(
  scene: DimnessScene,
  observer: Actor<DimnessSheet>,
  target: Actor<DimnessSheet>,
  supernatural: boolean,
): boolean {
  const report = (rule: string, felt: boolean, how: string): boolean => {
    scene.step(rule, `${observer.name} ${felt ? 'feels' : 'does not feel'} ${target.name}${how}.`);
    return felt;
  };
  if (observer.sheet && !hasQuickening(observer.sheet)) {
    scene.ruling('D12', `Before First Death, ${observer.name} feels nobody.`);
    return false;
  }
  if (!isImmortal(observer)) return report('D12', false, '');
  if (observer.sheet.flaws.includes('no-buzz')) return report('D14', false, ', having no Buzz');
  if (target.sheet && hasQuickening(target.sheet)) return report('D12', true, ', with no roll');
  if (target.kind === 'mortal') {
    if (!supernatural) return report('D12', false, '');
    scene.ruling('D12', 'Another supernatural being is as hard to feel as a pre-immortal.');
  }
  const dice = observer.sheet.quickening.rating;
  const roll = rollOpenPool(scene, 'sense', { dice, difficulty: FAINT_DIFFICULTY });
  const rolled = `, rolling the rating at difficulty ${FAINT_DIFFICULTY} for ${describeOpenPool(roll)}`;
  return report('D12', roll.result > 0, rolled);
}

function recognise(scene: DimnessScene, { name, sheet }: Character, difficulty: number): boolean {
  const dice = diceFor(sheet, ['perception', 'immortal lore']);
  const roll = rollOpenPool(scene, 'recognise', { dice, difficulty });
  const recognised = roll.result > 0;
  scene.step(
    'D12',
    `${name} rolls Perception and Immortal Lore at difficulty ${difficulty} and gets ${describeOpenPool(roll)}. ${name} ${recognised ? 'knows' : 'cannot tell'} who it is.`,
  );
  return recognised;
}

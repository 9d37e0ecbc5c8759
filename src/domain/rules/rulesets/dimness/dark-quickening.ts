import { union } from 'es-toolkit/array';
import { z } from 'zod';
import { formatList } from '../../../text/format.js';
import { action, type Character, type DimnessScene } from './definers.js';
import { describeOpenPool, rollOpenPool } from './open-pool.js';
import { MAX_DARK_TRAITS, type DimnessSheet } from './sheet.js';

const DIFFICULTY = 10;

interface Contest {
  readonly victor: Character;
  readonly victim: Character;
  /** Each character's `willStrength` before the Quickening was transferred. */
  readonly strengths: { readonly victor: number; readonly victim: number };
  readonly traits: readonly string[];
}

export function willStrength({ willpower, quickening }: DimnessSheet): number {
  return willpower.current + quickening.rating;
}

/** The highest `willStrength` of a victim that the victor absorbs with no contest of wills. */
export function maxSafeStrength(strength: number): number {
  return Math.ceil(strength * 1.5);
}

/** D5: a much stronger victim forces a Willpower roll. Losing it brings a dark Quickening. */
export function contestWills(scene: DimnessScene, contest: Contest): void {
  const { victor, victim, strengths } = contest;
  const limit = maxSafeStrength(strengths.victor);
  if (strengths.victim <= limit)
    return scene.step(
      'D5',
      `The will of ${victor.name} is in no danger from that of ${victim.name}.`,
    );
  const own =
    limit > 0
      ? `${strengths.victor} for ${victor.name}, who is safe up to ${limit}`
      : `nothing for ${victor.name}`;
  scene.step(
    'D5',
    `Willpower and rating came to ${strengths.victim} for ${victim.name} and ${own}: their wills contend.`,
  );

  const victorSuccesses = rollWill(scene, 'will-victor', victor);
  const victimSuccesses = rollWill(scene, 'will-victim', victim);
  if (victimSuccesses > victorSuccesses) applyDarkQuickening(scene, contest);
  else scene.step('D5', `${victor.name} holds out, and is unchanged.`);
}

function rollWill(scene: DimnessScene, name: string, character: Character): number {
  const dice = character.sheet.willpower.current;
  const roll = rollOpenPool(scene, name, { dice, difficulty: DIFFICULTY });
  scene.step(
    'D5',
    `${character.name} rolls Willpower at difficulty ${DIFFICULTY} and gets ${describeOpenPool(roll)}.`,
  );
  return roll.result;
}

function applyDarkQuickening(scene: DimnessScene, { victor, victim, traits }: Contest): void {
  const { sheet } = victor;
  const { nature } = victim.sheet;
  const before = sheet.darkQuickening ?? { ownNature: sheet.nature, traits: [] };
  sheet.darkQuickening = {
    ownNature: before.ownNature,
    traits: union(before.traits, traits).slice(-MAX_DARK_TRAITS),
  };
  sheet.nature = nature;
  scene.effect({ type: 'dark-quickening', character: victor.id, nature, traits });
  const taken = traits.length > 0 ? `, and with it: ${formatList(traits)}` : '';
  scene.step('D5', `It is a dark Quickening. ${victor.name} takes the nature ${nature}${taken}.`);
}

export const innerBattle = action({
  rule: 'D5',
  summary: 'Records a battle in the mind against a dark Quickening. Only a win ends it.',
  storyteller: 'only',
  input: z.strictObject({ won: z.boolean().describe('How the battle went, as it was played.') }),
  describe: ({ won }) => `${won ? 'wins' : 'loses'} an inner battle`,
  perform(scene, { name, sheet }, { won }) {
    const dark = sheet.darkQuickening;
    scene.demand(dark !== undefined, { rule: 'D5' }, `${name} is under no dark Quickening.`);
    if (!dark) return;
    if (won) {
      sheet.nature = dark.ownNature;
      delete sheet.darkQuickening;
    }
    const outcome = won
      ? 'wins the inner battle, and regains'
      : 'loses the inner battle, and keeps';
    scene.ruling('D5', `${name} ${outcome} the nature ${sheet.nature}.`);
  },
});

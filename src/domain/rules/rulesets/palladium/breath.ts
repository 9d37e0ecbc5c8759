import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { action, type Character, type PalladiumScene } from './definers.js';
import { isDown, trackDeathAndRevival } from './health.js';
import { secondsLeft } from './ongoing.js';
import { hasPower } from './quickening.js';
import { LIMITS } from './sheet.js';
import { BREATH } from './tables/powers.js';
import { endEffects, formatDuration } from './time.js';

type Medium = keyof typeof BREATH;

export const mediumField = z.enum(keysOf(BREATH)).default('water');

/** P10: how long one point of Breath Without Air lasts, in the medium's own unit and in seconds. */
export function rollBreath(
  scene: PalladiumScene,
  medium: Medium,
): { lasts: number; unit: string; seconds: number } {
  const { plus, unit } = BREATH[medium];
  const lasts = scene.roll('breath', { count: 2, sides: 6 }).result + plus;
  return { lasts, unit, seconds: unit === 'minute' ? lasts * 60 : lasts };
}

export const suffocate = action({
  rule: 'P10',
  summary:
    'Time with no air, past what the lungs hold. Breath Without Air is fuelled as needed, and without it the immortal lies dead.',
  input: z.strictObject({ seconds: z.int().min(1).max(LIMITS.seconds), medium: mediumField }),
  seconds: ({ seconds }) => seconds,
  describe: () => 'goes without air',
  perform(scene, actor, { seconds, medium }) {
    const { sheet, name } = actor;
    scene.step('P10', `${name} has no air for ${formatDuration(seconds)}.`);
    const needed = seconds - secondsLeft(sheet, 'breath-without-air');
    if (needed <= 0 || fuelBreath(scene, actor, medium, needed)) {
      scene.step('P10', `Breath Without Air sees ${name} through.`);
    } else {
      trackDeathAndRevival(scene, actor, () => {
        sheet.hitPoints.current = Math.min(sheet.hitPoints.current, 0);
      });
    }
    endEffects(scene, actor, seconds);
  },
});

/** Spends the points that `seconds` take, or all that there are. Returns whether they suffice. */
function fuelBreath(
  scene: PalladiumScene,
  actor: Character,
  medium: Medium,
  seconds: number,
): boolean {
  const { sheet, name } = actor;
  const { current } = sheet.quickening;
  if (!hasPower(sheet, 'breath-without-air') || isDown(sheet) || current === 0) return false;
  const each = rollBreath(scene, medium).seconds;
  const amount = Math.min(Math.ceil(seconds / each), current);
  scene.pay(actor, { rule: 'P10', pool: 'current', amount, reason: 'breath-without-air' });
  const bought = formatDuration(amount * each);
  scene.step('P10', `${name} spends ${amount} current Quickening, which lasts ${bought}.`);
  return amount * each >= seconds;
}

import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { INCAPACITATED, nameHealthLevel, type Health } from '../world-of-darkness/health.js';
import { action, question } from './definers.js';
import { MAX_DAMAGE } from './sheet.js';

export const PAST_INCAPACITATED = 'past Incapacitated';

const levelsField = z.int().min(1).max(MAX_DAMAGE);

/** "unhurt", "Injured" */
export function describeHealth(health: Health): string {
  return nameHealthLevel(health, PAST_INCAPACITATED);
}

export const wound = action({
  rule: 'Q7',
  summary: 'The immortal is hurt. No wound is aggravated, and none kills unless no body is left.',
  input: z.strictObject({
    levels: levelsField.default(1),
    destroyed: z
      .boolean()
      .default(false)
      .describe(
        'Nothing is left of the body. If an immortal is near enough to receive the Quickening, record a beheading with no victor instead.',
      ),
  }),
  describe: ({ levels, destroyed }) =>
    destroyed ? 'is destroyed' : `takes ${formatCount(levels, 'level')} of damage`,
  perform(scene, actor, { levels, destroyed }) {
    const { name, sheet } = actor;
    if (destroyed) {
      scene.step(
        'Q7',
        `Nothing is left of the body, so ${name} dies. The ether takes ${scene.holdings(actor)}.`,
      );
      scene.kill(actor, { killer: null, heir: 'ether' });
      return;
    }
    sheet.health.damage = Math.min(sheet.health.damage + levels, MAX_DAMAGE);
    scene.step(
      'Q7',
      `${name} takes ${formatCount(levels, 'level')}, and is ${describeHealth(sheet.health)}.`,
    );
    if (sheet.health.damage > INCAPACITATED) {
      sheet.thisScene.unconscious = true;
      scene.effect({ type: 'unconscious', character: actor.id });
      scene.step('Q7', `${name} is unconscious for the scene.`);
    }
  },
});

export const healing = question({
  rule: 'Q7',
  summary: 'How long wounds take to heal at rest, with and without spending Quickening.',
  input: z.strictObject({
    levels: levelsField.optional().describe('If left out, the damage on the sheet.'),
  }),
  answer(scene, actor, { levels = actor.sheet.health.damage }) {
    const { name, sheet } = actor;
    if (!isImmortal(actor)) {
      scene.step('Q7', `${name} is not yet Quickened, and heals as any mortal does.`);
      return { levels, turns: null, atOnce: 0, turnsAfterSpending: null };
    }
    const atOnce = Math.min(levels, sheet.quickening.temporary);
    const turnsAfterSpending = levels - atOnce;
    const atRest = `At rest, ${name} heals ${formatCount(levels, 'level')} in ${formatCount(levels, 'turn')}.`;
    scene.step('Q7', levels === 0 ? `${name} is unhurt.` : atRest);
    if (atOnce > 0) {
      const healed =
        turnsAfterSpending === 0
          ? 'it all at once'
          : `${atOnce} at once, leaving ${formatCount(turnsAfterSpending, 'turn')} of rest`;
      scene.step('Q3', `Temporary Quickening could heal ${healed}.`);
    }
    return { levels, turns: levels, atOnce, turnsAfterSpending };
  },
});

import { z } from 'zod';
import { formatCount } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { action, question, type Quickened } from './definers.js';
import { MAX_DAMAGE } from './sheet.js';

export const INCAPACITATED = 7;

const levelsField = z.int().min(1).max(MAX_DAMAGE);

/** "Connor is 3 levels down" */
export function describeHealth({ name, sheet }: Quickened): string {
  const { damage } = sheet.health;
  if (damage === 0) return `${name} is unhurt`;
  const down = `${name} is ${formatCount(damage, 'level')} down`;
  return damage === INCAPACITATED ? `${down} and Incapacitated` : down;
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
    scene.step('Q7', `After a wound of ${formatCount(levels, 'level')}, ${describeHealth(actor)}.`);
    if (sheet.health.damage > INCAPACITATED) {
      sheet.thisScene.unconscious = true;
      scene.effect({ type: 'unconscious', character: actor.id });
      scene.step('Q7', `That is past Incapacitated: ${name} is unconscious for the scene.`);
    }
  },
});

export const heal = action({
  rule: 'Q7',
  summary: 'The immortal rests, awake or not, and heals one level a turn.',
  input: z.strictObject({
    turns: levelsField.optional().describe('If left out, as many as it takes.'),
  }),
  perform(scene, actor, { turns }) {
    const { health } = actor.sheet;
    scene.demand(health.damage > 0, { rule: 'Q7', field: 'type' }, `${actor.name} is unhurt.`);
    const rested = turns ?? health.damage;
    health.damage = Math.max(0, health.damage - rested);
    scene.step('Q7', `After ${formatCount(rested, 'turn')} of rest, ${describeHealth(actor)}.`);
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
    scene.step(
      'Q7',
      `At rest, ${name} heals ${formatCount(levels, 'level')} in ${formatCount(levels, 'turn')}.`,
    );
    if (atOnce > 0) {
      scene.step(
        'Q3',
        `Temporary Quickening could heal ${atOnce} at once, leaving ${formatCount(turnsAfterSpending, 'turn')} of rest.`,
      );
    }
    return { levels, turns: levels, atOnce, turnsAfterSpending };
  },
});

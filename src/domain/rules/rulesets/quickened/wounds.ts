import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { action, question, type Quickened, type QuickenedScene } from './definers.js';
import { MAX_DAMAGE, MAX_POINTS, PHYSICAL } from './sheet.js';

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

export const recover = action({
  rule: 'Q3',
  summary: 'Days pass. Each sunrise returns a temporary point, and the rest heals every wound.',
  input: z.strictObject({ sunrises: z.int().min(1).max(MAX_POINTS).default(1) }),
  perform(scene, actor, { sunrises }) {
    scene.step('Q3', `${actor.name} sees ${formatCount(sunrises, 'sunrise')}.`);
    passDays(scene, actor, sunrises);
  },
});

export const endScene = action({
  rule: 'Q3',
  summary: 'The scene ends: boosted attributes fall back, and an unconscious immortal comes to.',
  input: z.strictObject({}),
  perform(scene, actor) {
    scene.step('Q3', `The scene ends for ${actor.name}.`);
    leaveScene(scene, actor);
  },
});

/** Q3, Q7: restores everything that comes back by itself in a day or more. */
export function passDays(scene: QuickenedScene, actor: Quickened, sunrises: number): void {
  const { name, sheet } = actor;
  const { quickening, health } = sheet;
  const amount = Math.min(sunrises, quickening.permanent - quickening.temporary);
  if (amount > 0) {
    const regained = { pool: 'temporary', amount, reason: 'sunrise' };
    scene.ledger.transfer({ from: 'source', to: actor, ...regained });
    scene.step(
      'Q3',
      `${name} regains ${amount} temporary Quickening, and has ${quickening.temporary} of ${quickening.permanent}.`,
    );
  }
  if (health.damage > 0) {
    scene.ruling(
      'Q7',
      `That is rest enough for ${name} to heal ${formatCount(health.damage, 'level')}.`,
    );
    health.damage = 0;
  }
  leaveScene(scene, actor);
}

function leaveScene(scene: QuickenedScene, { name, sheet }: Quickened): void {
  const { unconscious, boosts } = sheet.thisScene;
  const boosted = PHYSICAL.filter((attribute) => boosts[attribute] > 0);
  if (boosted.length > 0) {
    const ratings = boosted.map((attribute) => `${attribute} ${sheet.attributes[attribute]}`);
    scene.step('Q3', `${name} is back to ${formatList(ratings)}.`);
  }
  if (unconscious) scene.step('Q7', `${name} comes to.`);
  sheet.thisScene = { unconscious: false, boosts: { strength: 0, dexterity: 0, stamina: 0 } };
}

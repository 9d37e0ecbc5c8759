import { z } from 'zod';
import { formatCount, formatList } from '../../../text/format.js';
import { action, type Quickened, type QuickenedScene } from './definers.js';
import { MAX_POINTS, PHYSICAL } from './sheet.js';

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

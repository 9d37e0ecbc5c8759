import { z } from 'zod';
import { SECONDS_A_DAY, type Elapsed } from '../../../dates/elapsed.js';
import { formatCount, formatList } from '../../../text/format.js';
import { isImmortal } from '../../actor.js';
import { action, type Quickened, type QuickenedScene } from './definers.js';
import { MAX_DAMAGE, MAX_POINTS, PHYSICAL } from './sheet.js';
import { SECONDS } from './tables.js';
import { formatTrait } from './traits.js';
import { describeHealth } from './wounds.js';

export const recover = action({
  rule: 'Q3',
  summary:
    'Days pass. Each sunrise returns a point of Quickening and of Willpower, and the rest heals every wound. Before First Death, only Willpower returns.',
  beforeFirstDeath: true,
  input: z.strictObject({ sunrises: z.int().min(1).max(MAX_POINTS).default(1) }),
  seconds: ({ sunrises }) => sunrises * SECONDS_A_DAY,
  describe: ({ sunrises }) => `rests for ${formatCount(sunrises, 'day')}`,
  perform(scene, actor, { sunrises }) {
    scene.step('Q3', `${actor.name} sees ${formatCount(sunrises, 'sunrise')}.`);
    if (isImmortal(actor)) passDays(scene, actor, sunrises);
    else regainPoints(scene, actor, sunrises);
  },
});

export const heal = action({
  rule: 'Q7',
  summary: 'The immortal rests, awake or not, and heals one level a turn.',
  input: z.strictObject({
    turns: z.int().min(1).max(MAX_DAMAGE).optional().describe('If left out, as many as it takes.'),
  }),
  seconds: ({ turns = 0 }) => turns * SECONDS.turn,
  describe: () => 'heals',
  perform(scene, actor, { turns = actor.sheet.health.damage }) {
    const { name, sheet } = actor;
    const { health } = sheet;
    // The time since the last deed may have healed everything already, so this is not refused.
    if (health.damage === 0) {
      scene.step('Q7', `${name} has no wound left to heal.`);
    } else {
      health.damage = Math.max(0, health.damage - turns);
      const span = formatCount(turns, 'turn');
      scene.step('Q7', `After ${span} of rest, ${name} is ${describeHealth(health)}.`);
    }
    if (turns * SECONDS.turn >= SECONDS.scene) leaveScene(scene, actor);
  },
});

export const endScene = action({
  rule: 'Q3',
  summary: 'The scene ends: boosted attributes fall back, and an unconscious immortal comes to.',
  storyteller: 'only',
  input: z.strictObject({}),
  describe: () => 'sees the scene end',
  perform(scene, actor) {
    scene.step('Q3', `The scene ends for ${actor.name}.`);
    leaveScene(scene, actor);
  },
});

/** Q3, Q7: restores everything that comes back by itself. */
export function passTime(scene: QuickenedScene, actor: Quickened, elapsed: Elapsed): void {
  regainPoints(scene, actor, elapsed.days);
  const { health } = actor.sheet;
  const levels = Math.min(health.damage, Math.floor(elapsed.seconds / SECONDS.turn));
  if (levels > 0) {
    health.damage -= levels;
    scene.ruling(
      'Q7',
      `With rest, ${actor.name} heals ${formatCount(levels, 'level')}, and is ${describeHealth(health)}.`,
    );
  }
  if (elapsed.seconds >= SECONDS.scene) leaveScene(scene, actor);
}

export function passDays(scene: QuickenedScene, actor: Quickened, days: number): void {
  passTime(scene, actor, { days, seconds: days * SECONDS_A_DAY });
}

function regainPoints(scene: QuickenedScene, actor: Quickened, sunrises: number): void {
  const { name, sheet } = actor;
  const { quickening, willpower } = sheet;
  const amount = Math.min(sunrises, quickening.permanent - quickening.temporary);
  if (amount > 0) {
    const regained = { pool: 'temporary', amount, reason: 'sunrise' };
    scene.ledger.transfer({ from: 'source', to: actor, ...regained });
    scene.step(
      'Q3',
      `${name} regains ${amount} temporary Quickening, and has ${quickening.temporary} of ${quickening.permanent}.`,
    );
  }
  const points = Math.min(sunrises, willpower.permanent - willpower.current);
  if (points > 0) {
    willpower.current += points;
    scene.ruling(
      'Q3',
      `${name} regains ${points} Willpower, and has ${willpower.current} of ${willpower.permanent}.`,
    );
  }
}

function leaveScene(scene: QuickenedScene, { name, sheet }: Quickened): void {
  const { thisScene, attributes } = sheet;
  const boosted = PHYSICAL.filter((attribute) => thisScene.boosts[attribute] > 0);
  if (boosted.length > 0) {
    const ratings = boosted.map((one) => `${formatTrait(one)} ${attributes[one]}`);
    scene.step('Q3', `${name} is back to ${formatList(ratings)}.`);
    for (const attribute of boosted) thisScene.boosts[attribute] = 0;
  }
  if (thisScene.successes) {
    const unused = formatCount(thisScene.successes, 'unused success', 'unused successes');
    scene.ruling('Q3', `${name} loses ${unused}.`);
    thisScene.successes = 0;
  }
  if (thisScene.unconscious) scene.step('Q7', `${name} comes to.`);
  thisScene.unconscious = false;
}

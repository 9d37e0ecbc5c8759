import { elapsedBetween, SECONDS_A_DAY, type Elapsed } from '../../dates/elapsed.js';
import { BEGINNING, type Point } from '../../dates/point.js';
import { isImmortal, type Actor } from '../actor.js';
import type { CharacterState } from '../character-state.js';
import type { Scene } from '../ruleset.js';

type Clock = Pick<CharacterState, 'lastDeedAt'>;

export function secondsSinceLastDeed(character: Clock, point: Point): number {
  return elapsedSince(character, point).seconds;
}

/**
 * C12: heals and refills a character for the time since their last deed. `spentSeconds` is the part
 * of that time for which the deed itself accounts.
 */
export function passTimeBefore(scene: Scene, actor: Actor, spentSeconds = 0): void {
  const { ruleset, point } = scene;
  if (!ruleset.passTime) return;
  const elapsed = elapsedSince(actor, point);
  const seconds = elapsed.seconds - spentSeconds;
  const days = Math.max(0, elapsed.days - Math.floor(spentSeconds / SECONDS_A_DAY));
  if (seconds > 0 && isImmortal(actor)) ruleset.passTime(scene, actor, { seconds, days });
  if (point !== BEGINNING && actor.sheet) actor.lastDeedAt = point;
}

function elapsedSince({ lastDeedAt }: Clock, point: Point): Elapsed {
  return lastDeedAt === undefined || point <= lastDeedAt
    ? { seconds: 0, days: 0 }
    : elapsedBetween(lastDeedAt, point);
}

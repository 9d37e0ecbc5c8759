import { elapsedBetween, SECONDS_A_DAY, type Elapsed } from '../../dates/elapsed.js';
import { BEGINNING, type Point } from '../../dates/point.js';
import { hasSheet, isImmortal, type Actor } from '../actor.js';
import type { CharacterState } from '../character-state.js';
import { otherCharactersIn, type PeopleFields } from '../facts.js';
import type { Scene } from '../ruleset.js';

export type Clock = Pick<CharacterState, 'lastDeedAt' | 'secondsAhead'>;

/** Less time than this fits within a scene, so the campaign's present need not have moved for it. */
const BRIEF_SECONDS = 3600;

/** Whether an action at `point` has the time that it spends. Brief actions in a row add up. */
export function hasTimeFor(character: Clock, point: Point, spentSeconds: number): boolean {
  const needed = spentSeconds + (character.secondsAhead ?? 0);
  const passed = elapsedSince(character, point).seconds;
  return spentSeconds === 0 || needed < BRIEF_SECONDS || needed <= passed;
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
  else if (seconds > 0 && hasSheet(actor))
    ruleset.passTimeBeforeFirstDeath?.(scene, actor, { seconds, days });
  if (point !== BEGINNING && actor.sheet) actor.lastDeedAt = point;
  // A long action either had its time, or is the Storyteller's word that the time has passed.
  const ahead = spentSeconds < BRIEF_SECONDS ? (actor.secondsAhead ?? 0) - seconds : 0;
  if (ahead > 0) actor.secondsAhead = ahead;
  else delete actor.secondsAhead;
}

/**
 * Passes time for all of a deed's people. Nothing is told of the others in an action, whose sheets
 * may be closed to the player who reads its verdict.
 */
export function passTimeInDeed(
  scene: Scene,
  actors: readonly Actor[],
  facts: PeopleFields,
  spentSeconds = 0,
): void {
  const others = otherCharactersIn(facts);
  for (const actor of actors) {
    const [steps, effects] = [scene.steps.length, scene.effects.length];
    passTimeBefore(scene, actor, actor.id === facts.character ? spentSeconds : 0);
    if (!others.includes(actor.id)) continue;
    scene.steps.splice(steps);
    scene.effects.splice(effects);
  }
}

function elapsedSince({ lastDeedAt }: Clock, point: Point): Elapsed {
  return lastDeedAt === undefined || point <= lastDeedAt
    ? { seconds: 0, days: 0 }
    : elapsedBetween(lastDeedAt, point);
}

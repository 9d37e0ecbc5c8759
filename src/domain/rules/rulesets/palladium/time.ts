import { secondOfDay, type Elapsed } from '../../../dates/elapsed.js';
import { formatCount, formatList } from '../../../text/format.js';
import type { Character, PalladiumScene } from './definers.js';
import {
  describeHealth,
  healOverTime,
  pointsIn,
  trackDeathAndRevival,
  type Span,
} from './health.js';
import { expireOngoing } from './ongoing.js';
import { ONGOING } from './tables/ongoing.js';

/** P8: current Quickening returns at 2 points an hour. */
export const SECONDS_PER_QUICKENING = 1800;

/** "2 hours and 10 minutes" */
export function formatDuration(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86_400), 'day'],
    [Math.floor(seconds / 3600) % 24, 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ] as const;
  const words = parts.flatMap(([count, unit]) => (count > 0 ? [formatCount(count, unit)] : []));
  return formatList(words) || 'no time';
}

/** Points return at fixed times of day, so that many short gaps add up to one long one. */
export function passTime(
  scene: PalladiumScene,
  actor: Character,
  { seconds }: Pick<Elapsed, 'seconds'>,
): void {
  rest(scene, actor, { from: secondOfDay(scene.point) - seconds, seconds });
}

/** P8: heals, refills and ends what has run out. No step says how long it took. */
export function rest(scene: PalladiumScene, actor: Character, span: Span, halvings = 0): void {
  const { sheet, name } = actor;
  trackDeathAndRevival(scene, actor, () => {
    if (!healOverTime(sheet, span, halvings)) return;
    scene.ruling('P8', `${name} heals, and has ${describeHealth(sheet)}.`);
  });

  const { quickening } = sheet;
  const earned = pointsIn(span, SECONDS_PER_QUICKENING);
  const amount = Math.min(earned, quickening.permanent - quickening.current);
  if (amount > 0) {
    const regained = { pool: 'current', amount, reason: 'recovery' };
    scene.ledger.transfer({ from: 'source', to: actor, ...regained });
    const held = `${quickening.current} of ${quickening.permanent}`;
    scene.step('P8', `The Quickening of ${name} returns to ${held}.`);
  }
  endEffects(scene, actor, span.seconds);
}

export function endEffects(
  scene: PalladiumScene,
  { sheet, name }: Character,
  seconds: number,
): void {
  const ended = expireOngoing(sheet, seconds).map((effect) => ONGOING[effect]);
  if (ended.length === 0) return;
  scene.step('P10', `For ${name}, ${formatList(ended)} ${ended.length > 1 ? 'are' : 'is'} over.`);
}

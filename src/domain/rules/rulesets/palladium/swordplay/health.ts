import type { Referee } from '../../../duelling/referee.js';
import { describeHealth, pointsIn, secondsPerPoint, TRACKS, type Track } from '../health.js';
import { PACES, type Pace } from '../tables/health.js';
import { MELEE_SECONDS } from '../tables/ongoing.js';
import { isUp, type FighterState } from './fighter-state.js';

/** After this many melees, the points of both paces fall due as they did from the start. */
const MELEES_PER_CYCLE = (PACES.slow.minutes * 60) / MELEE_SECONDS;

export function describeFighter({ sdc, hitPoints, form: { full } }: FighterState): string {
  return describeHealth({
    sdc: { current: sdc, max: full.sdc },
    hitPoints: { current: hitPoints, max: full.hitPoints },
  });
}

export function totalDamage({ sdc, hitPoints, form: { full } }: FighterState): number {
  return full.sdc - sdc + full.hitPoints - hitPoints;
}

function ordinaryDamage(fighter: FighterState, track: Track): number {
  const { form, madeWhole, slowHealed } = fighter;
  const limit = madeWhole ? form.full[track] : form.mendable[track] + (slowHealed?.[track] ?? 0);
  return Math.max(0, limit - fighter[track]);
}

function slowDamage({ form, madeWhole, slowHealed }: FighterState, track: Track): number {
  return madeWhole ? 0 : (form.slow?.[track] ?? 0) - (slowHealed?.[track] ?? 0);
}

export function canRegenerate(fighter: FighterState): boolean {
  if (fighter.form.mortal) return false;
  return TRACKS.some((track) => ordinaryDamage(fighter, track) + slowDamage(fighter, track) > 0);
}

/** P8: applies one melee's worth of healing. */
export function regenerate(referee: Referee, fighter: FighterState): void {
  if (!canRegenerate(fighter)) return;
  const melees = 1 << fighter.halvings;
  const span = { from: fighter.mending * MELEE_SECONDS, seconds: melees * MELEE_SECONDS };
  const before = totalDamage(fighter);
  const wasDown = !isUp(fighter);
  fighter.mending = (fighter.mending + melees) % MELEES_PER_CYCLE;
  for (const track of TRACKS) {
    const due = (pace: Pace): number => pointsIn(span, secondsPerPoint(pace, track));
    const slow = Math.min(due('slow'), slowDamage(fighter, track));
    fighter[track] += Math.min(due('ordinary'), ordinaryDamage(fighter, track)) + slow;
    if (slow > 0) (fighter.slowHealed ??= { sdc: 0, hitPoints: 0 })[track] += slow;
  }
  if (totalDamage(fighter) === before) return;
  if (!canRegenerate(fighter)) fighter.halvings = fighter.mending = 0;

  const { name } = fighter.form;
  referee.step('P8', () => `${name} heals, and has ${describeFighter(fighter)}.`);
  if (wasDown && isUp(fighter)) referee.ruling('P8', () => `${name} comes back to life.`);
}

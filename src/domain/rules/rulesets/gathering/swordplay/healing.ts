import { formatCount } from '../../../../text/format.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Wound } from '../../world-of-darkness/swordplay/book.js';
import {
  countLevels,
  CURES,
  describeHealth,
  HEALING,
  healLevels,
  incapacitate,
  INCAPACITATED,
  pointsToCure,
  type CurableKind,
} from '../health.js';
import { WOUND_NAMES } from '../wounds.js';
import { sparePoints, type Duellist } from './bout.js';

const RESTING_MOVES = new Set(['rest', 'heal', 'heal-poison', 'heal-aggravated', 'concentrate']);

export function healWithPoints(
  referee: Referee,
  duellist: Duellist,
  kind: CurableKind,
  points: number,
): void {
  const { form, health } = duellist;
  duellist.temporary -= points;
  const levels = healLevels(health, kind, points * CURES[kind].levels);
  referee.step(
    'G7',
    () =>
      `${form.name} spends ${formatCount(points, 'point')}, heals ${formatCount(levels, 'level')} of ${WOUND_NAMES[kind]}, and is ${describeHealth(health)}.`,
  );
}

export function startConcentrating(referee: Referee, duellist: Duellist, points: number): void {
  duellist.temporary -= points;
  duellist.roundsToConcentrate = HEALING.roundsPerAggravated;
  referee.step(
    'G7',
    () => `${duellist.form.name} spends ${points} points, and concentrates on an aggravated wound.`,
  );
  if (duellist.wounded) loseConcentration(referee, duellist);
}

export function loseConcentration(referee: Referee, duellist: Duellist): void {
  if (duellist.roundsToConcentrate === 0) return;
  duellist.roundsToConcentrate = 0;
  referee.step('G7', () => `${duellist.form.name} loses concentration, and the points with it.`);
}

export function hastenRevival(referee: Referee, duellist: Duellist, points: number): void {
  duellist.temporary -= points;
  duellist.pointsWhileDead += points;
  duellist.roundsDead -= points;
  referee.step(
    'G7',
    () =>
      `${duellist.form.name} spends ${formatCount(points, 'point')}, to lie dead ${formatCount(points, 'round')} less.`,
  );
}

/** G7: a wound breaks concentration, and one past Incapacitated kills an immortal for a while. */
export function afterWound(referee: Referee, victim: Duellist, { levels, atNeck }: Wound): void {
  if (atNeck) victim.health.headAndNeck += levels;
  loseConcentration(referee, victim);
  if (victim.health.damage <= INCAPACITATED || victim.form.mortal) return;
  if (victim.roundsDead === 0) victim.pointsWhileDead = 0;
  victim.roundsDead = HEALING.roundsDead - victim.pointsWhileDead;
}

/** G7: a round in which the fighter was wounded counts towards neither rest nor revival. */
export function healAtRoundEnd(referee: Referee, duellist: Duellist): void {
  const { form, health, intent, wounded } = duellist;
  if (duellist.collapsed) return;
  if (duellist.roundsOut) {
    if (--duellist.roundsOut === 0) referee.step('G6', () => `${form.name} wakes.`);
    return;
  }
  if (health.damage === 0) return;
  if (duellist.roundsDead > 0) {
    if (wounded || --duellist.roundsDead > 0) return;
    incapacitate(health);
    return referee.step('G7', () => `${form.name} revives, Incapacitated.`);
  }
  if (duellist.roundsToConcentrate > 0 && --duellist.roundsToConcentrate === 0) {
    healLevels(health, 'aggravated', 1);
    referee.step(
      'G7',
      () => `${form.name} heals an aggravated level, and is ${describeHealth(health)}.`,
    );
  }
  if (countLevels(health, 'ordinary') === 0) {
    duellist.roundsUnhealed = 0;
    return;
  }
  const rested = !wounded && intent !== null && RESTING_MOVES.has(intent.move);
  if (!rested && ++duellist.roundsUnhealed < HEALING.roundsPerLevelIfActive) return;
  duellist.roundsUnhealed = 0;
  healLevels(health, 'ordinary', 1);
  referee.step(
    'G7',
    () =>
      `${form.name} heals a level ${rested ? 'at rest' : 'while fighting'}, and is ${describeHealth(health)}.`,
  );
}

/** G7: the most points that the fighter can usefully spend on one kind of wound this round. */
export function pointsToHeal(duellist: Duellist, kind: CurableKind): number {
  const points = Math.min(
    sparePoints(duellist),
    HEALING.pointsPerRound,
    pointsToCure(duellist.health, kind),
  );
  return points < CURES[kind].points ? 0 : points;
}

export function pointsToHasten(duellist: Duellist): number {
  const allowed = HEALING.maxPointsWhileDead - duellist.pointsWhileDead;
  return Math.min(sparePoints(duellist), allowed, duellist.roundsDead - 1);
}

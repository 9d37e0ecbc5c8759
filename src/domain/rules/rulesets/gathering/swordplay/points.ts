import { formatCount } from '../../../../text/format.js';
import { CURES, HEALING, pointsToCure, type CurableKind } from '../health.js';
import { sparePoints, type Duellist } from './bout.js';
import { invalidDetail, type DeclaredMove } from './moves.js';

/** G7: the most points that this round can put to use on one kind of wound. */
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

/** The points that a declaration spends, or the most that it draws. */
export function resolvePoints(duellist: Duellist, move: DeclaredMove, points?: number): number {
  const upTo = (most: number, rule = 'G7', least = 1): number => {
    if (points === undefined) return most;
    if (points >= least && points <= most) return points;
    const range = least === most ? 'only' : `from ${least} to`;
    throw invalidDetail(
      rule,
      'points',
      `${duellist.form.name} can spend ${range} ${formatCount(most, 'point')} on that.`,
    );
  };
  switch (move) {
    case 'heal':
      return upTo(pointsToHeal(duellist, 'ordinary'));
    case 'heal-poison':
      return upTo(pointsToHeal(duellist, 'poison'));
    case 'heal-aggravated':
      return HEALING.pointsPerAggravated;
    case 'hasten-revival':
      return upTo(pointsToHasten(duellist));
    case 'draw':
      if (points === 0) throw invalidDetail('G4', 'points', 'A draw is for at least 1 point.');
      return points ?? duellist.form.limit;
    case 'use-proficiency':
      return points === undefined
        ? Math.min(1, sparePoints(duellist))
        : upTo(sparePoints(duellist), 'G6', 0);
    default:
      return 0;
  }
}

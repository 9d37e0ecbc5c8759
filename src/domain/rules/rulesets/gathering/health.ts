import { HEALTH_LEVELS, INCAPACITATED, nameHealthLevel } from '../world-of-darkness/health.js';
import type { Health } from './sheet.js';

export { INCAPACITATED };

export const PAST_INCAPACITATED = 'dead for now';

/** G7: the rates and costs of healing. */
export const HEALING = {
  roundsPerLevelIfActive: 5,
  pointsPerRound: 2,
  pointsPerAggravated: 2,
  roundsPerAggravated: 2,
  poisonPerPoint: 3,
  roundsDead: 5,
  maxPointsWhileDead: 3,
} as const;

/** The kinds of wound that heal at a mortal's pace, in the order in which they heal. */
const SLOW_WOUNDS = ['poison', 'headAndNeck', 'aggravated'] as const;

export type WoundKind = (typeof SLOW_WOUNDS)[number] | 'ordinary';

export type CurableKind = Exclude<WoundKind, 'headAndNeck'>;

/** G7: spending `points` temporary points heals `levels` levels. */
export const CURES: Record<CurableKind, { points: number; levels: number }> = {
  ordinary: { points: 1, levels: 1 },
  aggravated: { points: HEALING.pointsPerAggravated, levels: 1 },
  poison: { points: 1, levels: HEALING.poisonPerPoint },
};

export function slowLevels({ poison, headAndNeck, aggravated }: Health): number {
  return poison + headAndNeck + aggravated;
}

export function countLevels(health: Health, wound: WoundKind): number {
  return wound === 'ordinary'
    ? Math.max(0, health.damage - slowLevels(health))
    : Math.min(health[wound], health.damage);
}

export function pointsToCure(health: Health, kind: CurableKind): number {
  const { points, levels } = CURES[kind];
  return Math.ceil(countLevels(health, kind) / levels) * points;
}

/** Heals up to `levels` levels of one kind of wound, and returns how many healed. */
export function healLevels(health: Health, wound: WoundKind, levels: number): number {
  const healed = Math.min(levels, countLevels(health, wound));
  health.damage -= healed;
  if (wound !== 'ordinary') health[wound] -= healed;
  return healed;
}

/** Sets the damage to Incapacitated. Any excess is dropped, from the quickest to heal first. */
export function incapacitate(health: Health): void {
  health.damage = INCAPACITATED;
  // No point heals the head or neck, so a later death must not trade those levels for others.
  for (const wound of ['poison', 'aggravated', 'headAndNeck'] as const) {
    health[wound] -= Math.min(health[wound], Math.max(0, slowLevels(health) - INCAPACITATED));
  }
}

/** The days that each level of slow wounds takes to heal, the worst level first. */
export function daysPerSlowLevel(health: Health): number[] {
  return HEALTH_LEVELS.slice(0, slowLevels(health))
    .map(({ days }) => days)
    .reverse();
}

/** Heals the slow wounds for `days` days. Returns the days that count towards the next level. */
export function healSlowWounds(health: Health, days: number): number {
  let left = days;
  for (const needed of daysPerSlowLevel(health)) {
    if (left < needed) return left;
    left -= needed;
    SLOW_WOUNDS.some((wound) => healLevels(health, wound, 1) > 0);
  }
  return 0;
}

/** "unhurt", "Injured" */
export function describeHealth(health: Health): string {
  return nameHealthLevel(health, PAST_INCAPACITATED);
}

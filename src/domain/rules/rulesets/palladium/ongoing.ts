import { LIMITS, type Ongoing, type PalladiumSheet } from './sheet.js';
import type { OngoingEffect } from './tables/ongoing.js';

type Affected = Pick<PalladiumSheet, 'ongoing'>;

export function findOngoing({ ongoing }: Affected, effect: OngoingEffect): Ongoing | undefined {
  return ongoing?.find((entry) => entry.effect === effect);
}

export function secondsLeft(sheet: Affected, effect: OngoingEffect): number {
  return findOngoing(sheet, effect)?.seconds ?? 0;
}

/** Puts an effect on the sheet, in place of any of its kind. */
export function setOngoing(sheet: Affected, entry: Ongoing): void {
  const others = sheet.ongoing?.filter(({ effect }) => effect !== entry.effect) ?? [];
  sheet.ongoing = [...others, { ...entry, seconds: Math.min(entry.seconds, LIMITS.seconds) }];
}

/** Makes an effect last for `seconds`, unless it already lasts longer. */
export function lastAtLeast(sheet: Affected, effect: OngoingEffect, seconds: number): void {
  if (seconds > secondsLeft(sheet, effect)) setOngoing(sheet, { effect, seconds });
}

/** Counts every effect down, and returns those that have ended. */
export function expireOngoing(sheet: Affected, seconds: number): OngoingEffect[] {
  const all = sheet.ongoing?.map((entry) => ({ ...entry, seconds: entry.seconds - seconds })) ?? [];
  const left = all.filter((entry) => entry.seconds > 0);
  if (left.length > 0) sheet.ongoing = left;
  else if (all.length > 0) delete sheet.ongoing;
  return all.filter((entry) => entry.seconds <= 0).map(({ effect }) => effect);
}

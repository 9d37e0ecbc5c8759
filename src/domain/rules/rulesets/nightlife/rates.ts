import { abilityOf } from './abilities.js';
import type { NightlifeSheet } from './sheet.js';

// The rulebook does not say how long a turn is.
export const SECONDS_PER_TURN = 6;
export const TURNS_PER_MINUTE = 60 / SECONDS_PER_TURN;
export const TURNS_PER_HOUR = 60 * TURNS_PER_MINUTE;
export const DAYS_PER_MONTH = 30;

function healingTimeFactor({ disadvantages }: NightlifeSheet): number {
  return disadvantages.includes('slower-regeneration') ? 2 : 1;
}

/** N11, N9 and N14. With Slower Regeneration the rate may include half a point. */
export function survivalPerTurn(sheet: NightlifeSheet, onHolyGround: boolean): number {
  const rate = Math.max(1, Math.floor(abilityOf(sheet, 'fitness') / 5));
  return (rate * (onHolyGround ? 2 : 1)) / healingTimeFactor(sheet);
}

export function abilityPerHour(sheet: NightlifeSheet): number {
  return Math.max(1, Math.floor(abilityOf(sheet, 'fitness') / 10));
}

/** What an hour adds to `current` Quickening, which is below the maximum. */
export function quickeningPerHour(
  sheet: NightlifeSheet,
  current: number,
  onHolyGround: boolean,
): number {
  const missing = sheet.quickening.max - current;
  const gain = Math.max(1, abilityOf(sheet, 'fitness') + Math.floor(missing / 10));
  return Math.min(missing, gain * (onHolyGround ? 2 : 1));
}

export function minutesUnconscious(sheet: NightlifeSheet): number {
  return Math.max(0, 50 - abilityOf(sheet, 'fitness'));
}

export function turnsToWake(sheet: NightlifeSheet): number {
  return Math.max(0, minutesUnconscious(sheet) * TURNS_PER_MINUTE - (sheet.turnsUnconscious ?? 0));
}

export function daysToRegrow(sheet: NightlifeSheet, pointsLost: number): number {
  return pointsLost * DAYS_PER_MONTH * healingTimeFactor(sheet);
}

/** The lost Survival Points that heal at full speed, and those that heal at half. */
export function splitWounds(sheet: NightlifeSheet): { plain: number; slow: number } {
  const { survivalPoints, injuries } = sheet;
  const lost = Math.max(0, survivalPoints.max - survivalPoints.current);
  const slow = Math.min(injuries.slowPoints, lost);
  return { plain: lost - slow, slow };
}

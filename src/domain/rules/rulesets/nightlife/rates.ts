import type { NightlifeSheet } from './sheet.js';

// The rulebook does not say how long a turn is.
export const TURNS_PER_MINUTE = 10;
export const DAYS_PER_MONTH = 30;

function healingTimeFactor({ disadvantages }: NightlifeSheet): number {
  return disadvantages.includes('slower-regeneration') ? 2 : 1;
}

/** N11, N9 and N14. With Slower Regeneration the rate may include half a point. */
export function survivalPerTurn(sheet: NightlifeSheet, onHolyGround: boolean): number {
  const rate = Math.max(1, Math.floor(sheet.abilities.fitness / 5));
  return (rate * (onHolyGround ? 2 : 1)) / healingTimeFactor(sheet);
}

export function abilityPerHour({ abilities }: NightlifeSheet): number {
  return Math.max(1, Math.floor(abilities.fitness / 10));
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

/**
 * Current Quickening at the end of each hour, until it is full. A tenth of the gap closes every
 * hour, so even the largest pool gives a short list.
 */
export function hourlyQuickening(
  { abilities, quickening: { max } }: NightlifeSheet,
  from: number,
  onHolyGround: boolean,
): number[] {
  const scores: number[] = [];
  for (let score = from; score < max; scores.push(score)) {
    const gain = abilities.fitness + Math.floor((max - score) / 10);
    score = Math.min(max, score + gain * (onHolyGround ? 2 : 1));
  }
  return scores;
}

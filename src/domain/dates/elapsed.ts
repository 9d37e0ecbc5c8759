import { splitTime, toMoment } from './calendar.js';
import type { Point } from './point.js';

export const SECONDS_A_DAY = 86_400;

/** The Gregorian calendar repeats every 400 years, which have this many days. */
const CYCLE = { years: 400, days: 146_097 };

export interface Elapsed {
  readonly seconds: number;
  /** The midnights that were passed, so that many short gaps add up to one long one. */
  readonly days: number;
}

/** Both figures are negative if `to` is the earlier. */
export function elapsedBetween(from: Point, to: Point): Elapsed {
  const days = dayNumberOf(to) - dayNumberOf(from);
  return { days, seconds: days * SECONDS_A_DAY + secondOfDay(to) - secondOfDay(from) };
}

/** `Date` spans fewer years than a story may, so it is asked only about one cycle. */
function dayNumberOf(point: Point): number {
  const { year, month, day } = toMoment(point);
  const cycles = Math.floor(year / CYCLE.years);
  const withinCycle = Date.UTC(2000 + year - cycles * CYCLE.years, month - 1, day);
  return cycles * CYCLE.days + withinCycle / (SECONDS_A_DAY * 1000);
}

export function secondOfDay(point: Point): number {
  const [hour, minute, second] = splitTime(toMoment(point).time);
  return hour * 3600 + minute * 60 + second;
}

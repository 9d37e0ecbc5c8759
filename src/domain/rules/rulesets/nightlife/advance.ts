import { findActivePower, shortenPowers } from './active-powers.js';
import {
  abilityPerHour,
  quickeningPerHour,
  splitWounds,
  survivalPerTurn,
  TURNS_PER_HOUR,
  turnsToWake,
} from './rates.js';
import type { ActivePower, NightlifeSheet } from './sheet.js';
import { ABILITIES } from './tables.js';

/** A stretch of time, counted in each of the units by which something returns. */
export interface Span {
  readonly turns: number;
  readonly hours: number;
  readonly days: number;
  readonly onHolyGround: boolean;
  /** The number of the first turn, so that half points add up over short spans in a row. */
  readonly firstTurn?: number;
  /** No Survival Points return. */
  readonly holdsWounds?: boolean;
}

/** What `advance` leaves to its caller, since only the ledger may change a pool. */
export interface Advanced {
  readonly wakes: boolean;
  /** Current Quickening at the end. */
  readonly quickening: number;
  readonly endedPowers: readonly ActivePower[];
}

export function spanOf(turns: number, onHolyGround: boolean): Span {
  const hours = Math.floor(turns / TURNS_PER_HOUR);
  return { turns, hours, days: Math.floor(hours / 24), onHolyGround };
}

/**
 * N11: lets time work on a sheet. Every rate depends on Fitness, so the span is cut wherever that
 * changes: when its empowerment ends, and at each hour while it is drained.
 */
export function advance(sheet: NightlifeSheet, span: Span): Advanced {
  const { wakes, hoursAwake } = wake(sheet, span);
  let quickening = wakes ? 1 : sheet.quickening.current;
  let turnsDone = 0;
  const heal = (most: number): void => {
    const turns = Math.min(most, span.turns - turnsDone);
    if (!span.holdsWounds) healWounds(sheet, span, (span.firstTurn ?? 0) + turnsDone, turns);
    turnsDone += turns;
  };

  heal(findActivePower(sheet, 'fitness')?.turns ?? 0);
  const endedPowers = shortenPowers(sheet, span.turns);
  for (let hoursLeft = span.hours; hoursLeft > 0;) {
    const hours = sheet.injuries.drained.fitness > 0 ? 1 : hoursLeft;
    heal(hours * TURNS_PER_HOUR);
    hoursLeft -= hours;
    const gains = Math.min(hours, hoursAwake - hoursLeft);
    for (let hour = 0; hour < gains && quickening < sheet.quickening.max; hour++)
      quickening += quickeningPerHour(sheet, quickening, span.onHolyGround);
    restoreAbilities(sheet, hours);
  }
  heal(Infinity);
  shortenFatigue(sheet, span.turns);
  if (span.days > 0) passDays(sheet, span.days);
  return { wakes, quickening, endedPowers };
}

function wake(
  sheet: NightlifeSheet,
  { turns, hours }: Span,
): { wakes: boolean; hoursAwake: number } {
  const isOut = sheet.quickening.current === 0;
  const turnsAwake = isOut ? turns - turnsToWake(sheet) : turns;
  if (turnsAwake < 0) {
    sheet.turnsUnconscious = (sheet.turnsUnconscious ?? 0) + turns;
    return { wakes: false, hoursAwake: 0 };
  }
  if ('turnsUnconscious' in sheet) delete sheet.turnsUnconscious;
  return { wakes: isOut, hoursAwake: isOut ? Math.floor(turnsAwake / TURNS_PER_HOUR) : hours };
}

function healWounds(sheet: NightlifeSheet, span: Span, firstTurn: number, turns: number): void {
  if (turns === 0) return;
  const { plain, slow } = splitWounds(sheet);
  const rate = survivalPerTurn(sheet, span.onHolyGround);
  const pointsAt = (perTurn: number): number =>
    Math.floor((firstTurn + turns) * perTurn) - Math.floor(firstTurn * perTurn);
  const plainHealed = Math.min(plain, pointsAt(rate));
  const slowBudget =
    plain > 0 ? Math.floor((pointsAt(rate) - plainHealed) / 2) : pointsAt(rate / 2);
  const slowHealed = Math.min(slow, slowBudget);
  sheet.survivalPoints.current += plainHealed + slowHealed;
  sheet.injuries.slowPoints = slow - slowHealed;
  for (const limb of sheet.injuries.lostLimbs)
    limb.points = Math.min(limb.points, plain - plainHealed);
}

function restoreAbilities(sheet: NightlifeSheet, hours: number): void {
  const { drained } = sheet.injuries;
  const points = hours * abilityPerHour(sheet);
  for (const ability of ABILITIES) drained[ability] = Math.max(0, drained[ability] - points);
}

function shortenFatigue(sheet: NightlifeSheet, turns: number): void {
  if (!sheet.fatigue) return;
  const left = (sheet.fatigue.turns ?? 0) - turns;
  if (left > 0) sheet.fatigue = { ...sheet.fatigue, turns: left };
  else delete sheet.fatigue;
}

function passDays(sheet: NightlifeSheet, days: number): void {
  const { injuries, trainingDays = 0 } = sheet;
  injuries.lostLimbs = injuries.lostLimbs
    .map((limb) => ({ ...limb, daysLeft: limb.daysLeft - days }))
    .filter(({ daysLeft }) => daysLeft > 0);
  injuries.yearsOlder = Math.max(0, injuries.yearsOlder - days);
  if (trainingDays > days) sheet.trainingDays = trainingDays - days;
  else delete sheet.trainingDays;
}

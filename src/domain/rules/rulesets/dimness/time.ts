import { clamp } from 'es-toolkit/math';
import { SECONDS_A_DAY, type Elapsed } from '../../../dates/elapsed.js';
import { formatCount } from '../../../text/format.js';
import { DAYS_A_YEAR } from '../../common/ageing.js';
import { dotsIn } from '../../sheets/traits.js';
import type { Character, DimnessScene } from './definers.js';
import { describeHealth, healForRounds, INCAPACITATED, toHealth, toWounds } from './health.js';
import { hasQuickening, type DimnessSheet, type Health } from './sheet.js';
import { deriveVitae } from './spending.js';
import { TIME, VITAE, WILLPOWER } from './tables.js';

/** Time that passes for one character. */
export interface Span extends Elapsed {
  /** True unless stated. */
  readonly resting?: boolean;
  /** The Willpower that comes back, in place of the daily rate. */
  readonly willpower?: number;
}

export function spanOfSeconds(seconds: number): Elapsed {
  return { seconds, days: Math.floor(seconds / SECONDS_A_DAY) };
}

export function secondsInYears(years: number): number {
  return years * DAYS_A_YEAR * SECONDS_A_DAY;
}

/** D1: an immortal regains Willpower as if Age were lower. */
export function ageForWillpower({ backgrounds }: DimnessSheet): number {
  return Math.max(0, (dotsIn(backgrounds, 'age') ?? 0) - WILLPOWER.ageRelief);
}

export function willpowerPerDay(sheet: DimnessSheet): number {
  return Math.max(1, WILLPOWER.perDay - ageForWillpower(sheet));
}

/** Heals, refills and trains for the span, with a step for each thing that changes. */
export function passTime(scene: DimnessScene, actor: Character, span: Span): void {
  const { days, willpower = days * willpowerPerDay(actor.sheet) } = span;
  healWounds(scene, actor, span);
  regainVitae(scene, actor, days * VITAE.perDay);
  regainWillpower(scene, actor, willpower);
  train(scene, actor, days);
}

export function describeHealing(name: string, before: Health, after: Health): string {
  const revives = before.damage > INCAPACITATED && after.damage <= INCAPACITATED;
  return `${name} ${revives ? 'revives' : 'heals'}, and is now ${describeHealth(after)}.`;
}

function healWounds(scene: DimnessScene, { name, sheet }: Character, span: Span): void {
  const { seconds, days, resting = true } = span;
  const before = sheet.health;
  if (hasQuickening(sheet)) {
    const rounds = Math.floor(seconds / TIME.secondsPerRound);
    healForRounds(sheet, { rating: sheet.quickening.rating, resting, rounds });
    healSlowWounds(sheet, days);
  } else {
    healAsMortal(sheet, days);
  }
  if (sheet.health.damage < before.damage)
    scene.step('D9', describeHealing(name, before, sheet.health));
}

/** D7, D9: limbs and wounds from holy ground each heal a level a year. */
function healSlowWounds(sheet: DimnessSheet, days: number): void {
  const wounds = toWounds(sheet.health);
  const years = countPeriods(sheet, days, DAYS_A_YEAR, Math.max(wounds.severed, wounds.holyGround));
  const severed = Math.max(0, wounds.severed - years);
  const holyGround = Math.max(0, wounds.holyGround - years);
  sheet.health = toHealth({ ...wounds, severed, holyGround });
}

/** D14: a mortal's limb does not grow back. */
function healAsMortal(sheet: DimnessSheet, days: number): void {
  const { damage, severed } = sheet.health;
  const curable = Math.max(0, damage - severed);
  const healed = countPeriods(sheet, days, TIME.mortalDaysPerLevel, curable);
  const left = toWounds({ ...sheet.health, damage: curable, severed: 0 }, curable - healed);
  sheet.health = toHealth({ ...left, severed });
}

/** Counts whole periods, up to `needed`. The sheet keeps the odd days, so that short spans add up. */
function countPeriods(sheet: DimnessSheet, days: number, length: number, needed: number): number {
  const total = (sheet.healingDays ?? 0) + days;
  const periods = Math.min(Math.floor(total / length), needed);
  if (periods < needed && total % length > 0) sheet.healingDays = total % length;
  else delete sheet.healingDays;
  return periods;
}

function regainVitae(scene: DimnessScene, { name, sheet }: Character, most: number): void {
  const regained = Math.min(sheet.vitaeSpent, most);
  if (regained === 0) return;
  sheet.vitaeSpent -= regained;
  const available = deriveVitae(sheet).available || 'none yet';
  scene.step('D13', `${name} regains vitae, and has ${available} to spend.`);
}

function regainWillpower(scene: DimnessScene, { name, sheet }: Character, most: number): void {
  const { current, permanent } = sheet.willpower;
  const regained = clamp(permanent - current, 0, most);
  if (regained === 0) return;
  sheet.willpower.current += regained;
  const points = formatCount(permanent, 'point');
  scene.ruling('D5', `${name} regains Willpower, and has ${current + regained} of ${points}.`);
}

function train(scene: DimnessScene, { name, sheet }: Character, days: number): void {
  const { training } = sheet;
  if (!training) return;
  training.daysLeft -= days;
  if (training.daysLeft > 0) return;
  delete sheet.training;
  scene.step('D10', `${name} completes the bond with ${training.weapon}.`);
}

import type { Elapsed } from '../../../dates/elapsed.js';
import { formatCount, formatList } from '../../../text/format.js';
import { knockOut, setCount } from './counters.js';
import type { Character, GatheringScene } from './definers.js';
import {
  describeHealth,
  HEALING,
  healLevels,
  healSlowWounds,
  incapacitate,
  INCAPACITATED,
  slowLevels,
} from './health.js';
import { formatHeld, givePoints } from './quickening.js';
import { ROUNDS_AN_HOUR, SECONDS_A_ROUND } from './tables.js';

/** G6: the longest that an immortal with no temporary point lies dead. */
const MAX_ROUNDS_COLLAPSED = 10 * ROUNDS_AN_HOUR;

export interface Rest extends Elapsed {
  /** The nights slept, each of which restores a point of Willpower. */
  readonly nights: number;
  /** The temporary points that the sleep brings. */
  readonly points: number;
}

/** C12: the time between two deeds is spent at rest, with an ordinary sleep every night. */
export function passTime(scene: GatheringScene, actor: Character, elapsed: Elapsed): void {
  rest(scene, actor, { ...elapsed, nights: elapsed.days, points: elapsed.days });
}

/** G6, G7: heals and refills. Adds a step for each thing that changes, but never the length. */
export function rest(scene: GatheringScene, actor: Character, time: Rest): void {
  const { name, sheet } = actor;
  const { health } = sheet;
  const rounds = Math.floor(time.seconds / SECONDS_A_ROUND);
  const { damage } = health;
  const slow = slowLevels(health);

  if (damage > INCAPACITATED && rounds >= HEALING.roundsDead) {
    incapacitate(health);
    knockOut(sheet, HEALING.roundsDead);
  }
  const roundsAwake = passRounds(scene, actor, rounds);
  if (health.damage <= INCAPACITATED) healLevels(health, 'ordinary', roundsAwake);
  setCount(sheet, 'daysHealing', healSlowWounds(health, (sheet.daysHealing ?? 0) + time.days));
  if (health.damage < damage) {
    const text = `With time, ${name} heals ${formatCount(damage - health.damage, 'level')}, and is ${describeHealth(health)}.`;
    scene[slowLevels(health) < slow ? 'ruling' : 'step']('G7', text);
  }

  const wakes = sheet.quickening.temporary === 0 && rounds >= MAX_ROUNDS_COLLAPSED;
  const amount = Math.max(time.points, Number(wakes));
  const gained = givePoints(scene, actor, { from: 'source', amount, reason: 'sleep' });
  sheet.daysToLongSleep = Math.max(0, sheet.daysToLongSleep - time.days);
  if (gained > 0) {
    scene.step(
      'G6',
      `${name} regains ${formatCount(gained, 'point')}, and has ${formatHeld(sheet)}.`,
    );
  }
  regainWillpower(scene, actor, time.nights);
}

/** Counts down Proficiencies, death and unconsciousness. Returns the rounds that are spent awake. */
export function passRounds(scene: GatheringScene, actor: Character, rounds: number): number {
  const { name, sheet } = actor;
  const { roundsOut = 0, powers = [] } = sheet;
  const working = powers.filter(({ roundsLeft }) => roundsLeft);
  for (const power of working) setCount(power, 'roundsLeft', (power.roundsLeft ?? 0) - rounds);
  const ended = working.filter(({ roundsLeft }) => !roundsLeft).map((power) => power.name);
  if (ended.length > 0) scene.ruling('G15', `${name} is no longer using ${formatList(ended)}.`);

  setCount(sheet, 'roundsOut', roundsOut - rounds);
  if (roundsOut > 0 && !sheet.roundsOut) scene.step('G6', `${name} wakes.`);
  return Math.max(0, rounds - roundsOut);
}

export function regainWillpower(
  scene: GatheringScene,
  { name, sheet }: Character,
  nights: number,
): void {
  const { willpowerSpent = 0 } = sheet;
  setCount(sheet, 'willpowerSpent', willpowerSpent - nights);
  const regained = Math.min(willpowerSpent, nights);
  if (regained > 0) {
    scene.ruling('G16', `Sleep gives ${name} back ${formatCount(regained, 'point')} of Willpower.`);
  }
}

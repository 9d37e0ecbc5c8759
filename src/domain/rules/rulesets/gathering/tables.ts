import { clamp, range, sum } from 'es-toolkit/math';
import { DIFFICULTY as HOST_DIFFICULTY } from '../world-of-darkness/dice.js';
import { HEALTH_LEVELS } from '../world-of-darkness/health.js';

export const MAX_DOTS = 10;
export const MAX_SWORDS = 2;
export const MAX_TEMPORARY = 1_000_000_000;
export const DIFFICULTY = { ...HOST_DIFFICULTY, flashback: 8 } as const;
export const DUEL = { entryCost: 1 } as const;
export const YEARS_PER_FLASHBACK_DOT = 100;
export const SECONDS_A_ROUND = 3;
export const ROUNDS_AN_HOUR = 3600 / SECONDS_A_ROUND;
export const MAX_WILLPOWER = 15;

/** The only Proficiency that the surviving rulebook names. */
export const BODY_OF_WAR = 'Body of War';

/** G15: the pools of a duel to which a Proficiency can add dice. */
export const DUEL_POOLS = ['initiative', 'sword', 'dodge', 'damage', 'soak'] as const;

/** G15: a Proficiency's figures, where the Storyteller states none. 200 rounds are 10 minutes. */
export const POWER_DEFAULTS = { dicePerDot: 1, points: 1, rounds: 200 } as const;

/** G3: the sum of (n + 1) / 2 over the dots. At least 1, for the point regained on waking (G6). */
export function temporaryLimit(permanent: number): number {
  return clamp(Math.floor((permanent + 1) ** 2 / 4), 1, MAX_TEMPORARY);
}

export type CapacityCost = Record<'permanent' | 'experience', number>;

/** G5: the cost of raising a sword's capacity. Only the first point costs permanent Quickening. */
export function capacityCost(from: number, to = from + 1): CapacityCost {
  return { permanent: from === 0 ? 1 : 0, experience: 5 * sum(range(from, to)) };
}

export const MERITS = [
  { name: 'two-swords', points: 2, effect: 'Starts bonded to two blades.' },
  { name: 'sense-quintessence', points: 3, effect: 'Feels Quintessence with no roll or cost.' },
] as const;

export const FLAWS = [
  { name: 'no-sword', points: 3, effect: 'Starts without a bonded blade.' },
  { name: 'no-teacher', points: 2, effect: 'Has never been told of the Game or its Rules.' },
  { name: 'no-buzz', points: 4, effect: 'Feels neither immortals nor holy ground.' },
  { name: 'scarring', points: 1, effect: 'Scars wherever a mortal would.' },
] as const;

/** G10: the group from which a partner loses a dot, by the face of a d10. */
export const PARTNER_LOSSES = [
  { from: 1, to: 2, group: 'attributes' },
  { from: 3, to: 4, group: 'abilities' },
  { from: 5, to: 5, group: 'backgrounds' },
  { from: 6, to: 6, group: 'willpower' },
  { from: 7, to: 7, group: 'swords' },
  { from: 8, to: 8, group: 'quickening' },
  { from: 9, to: 10, group: 'proficiencies' },
] as const;

/** G5: a dot costs the current rating times `perDot`, or `first` at a rating of 0. */
export const EXPERIENCE_COSTS = [
  { group: 'attributes', perDot: 4, first: 4 },
  { group: 'abilities', perDot: 2, first: 3 },
  { group: 'willpower', perDot: 1, first: 1 },
  { group: 'swords', perDot: 5, first: 5 },
] as const;

/** G8: a probe's difficulty is the target's Willpower times `timesWillpower`. */
export const PROBES = [
  { seeking: 'life', timesWillpower: 1 },
  { seeking: 'emotion', timesWillpower: 2 },
  { seeking: 'thought', timesWillpower: 3 },
] as const;

const FLASHBACKS = [
  'Has lived through something like this.',
  'Has crossed paths with a lesser figure in the story.',
  'Has crossed paths with its chief enemy.',
  'Was close to a lesser figure in the story.',
  'Has fought the chief enemy, and knows that mind and its habits.',
].map((recalls, index) => ({
  dots: index + 1,
  fromYears: (index + 1) * YEARS_PER_FLASHBACK_DOT,
  recalls,
}));

/** G12: the manoeuvres that the rulebook's only example of a duel shows. */
const MANOEUVRES = [
  { name: 'attack', pool: 'Dexterity + Sword', difficulty: 6, note: 'A slash, thrust or chop.' },
  { name: 'neck-attack', pool: 'Dexterity + Sword', difficulty: 8, note: 'It can behead.' },
  { name: 'parry', pool: 'Dexterity + Sword', difficulty: 6, note: 'Holds on equal successes.' },
  { name: 'inside-parry', pool: 'Dexterity + Sword', difficulty: 7, note: 'From the inside.' },
  { name: 'block', pool: 'Dexterity + Sword', difficulty: 6, note: 'Both then roll damage.' },
  { name: 'guarded-block', pool: 'Dexterity + Sword', difficulty: 5, note: 'After guarding.' },
  { name: 'dodge', pool: 'Dexterity + Dodge', difficulty: 6, note: 'Steps out of the way.' },
] as const;

export const TABLES = {
  temporaryQuickening: Array.from({ length: 12 }, (_, index) => ({
    permanent: index + 1,
    adds: Math.floor((index + 2) / 2),
    limit: temporaryLimit(index + 1),
  })),
  swordCapacity: Array.from({ length: MAX_DOTS }, (_, capacity) => ({
    capacity,
    ...capacityCost(capacity),
  })),
  experienceCosts: EXPERIENCE_COSTS,
  healthLevels: HEALTH_LEVELS,
  probes: PROBES,
  partnerLosses: PARTNER_LOSSES,
  manoeuvres: MANOEUVRES,
  merits: MERITS,
  flaws: FLAWS,
  flashback: FLASHBACKS,
};

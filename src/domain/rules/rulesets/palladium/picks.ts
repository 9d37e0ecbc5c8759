import { fromKeys, keysOf } from '../../../objects.js';
import type { PalladiumOptions } from './options.js';
import type { PalladiumSheet, SkillKind } from './sheet.js';
import {
  AGE_TABLE,
  ELDER_BAND,
  SKILL_LEVEL_PRICE,
  STARTING_PICKS,
  TRADES,
} from './tables/skills.js';
import { formatCount, formatList } from '../../../text/format.js';
import { LIMITS } from './fields.js';

type SkillMode = PalladiumOptions['skills'];
export type Picks = Record<SkillKind, number>;

export const PICK_NAMES: Readonly<Record<SkillKind, string>> = {
  rcc: 'R.C.C. skill',
  secondary: 'secondary skill',
  program: 'skill program',
  language: 'language',
};

/** P2, and P1's languages. */
export function bonusForAge(age: number, mode: SkillMode): Picks & { percent: number } {
  const row = AGE_TABLE.findLast(({ fromYears }) => age >= fromYears) ?? AGE_TABLE[0];
  const bands = Math.max(0, Math.floor((age - ELDER_BAND.fromYears) / ELDER_BAND.everyYears) + 1);
  const read = (column: Exclude<keyof typeof row, 'fromYears'>): number =>
    row[column] + bands * ELDER_BAND[column];
  const language = 1 + Math.ceil(age / 100);
  return mode === 'rcc'
    ? { rcc: read('rcc'), secondary: read('secondary'), program: 0, language, percent: 0 }
    : {
        rcc: 0,
        secondary: read('programSecondary'),
        program: read('programs'),
        language,
        percent: read('percent'),
      };
}

export function picksForLevel(level: number, mode: SkillMode): Picks {
  const { rcc, programs, secondary, rccAt, secondaryAt } = STARTING_PICKS[mode];
  const reached = (levels: readonly number[]): number => levels.filter((at) => at <= level).length;
  return {
    rcc: rcc + reached(rccAt),
    secondary: secondary + reached(secondaryAt),
    program: programs,
    language: 0,
  };
}

export function tradedPicks({ rcc, secondary, programs }: PalladiumSheet['trades']): Picks {
  return { rcc, secondary, program: programs, language: 0 };
}

/** All that a new character may pick, after the trades. */
export function allowedPicks(
  { level, trades }: Pick<PalladiumSheet, 'level' | 'trades'>,
  age: number,
  mode: SkillMode,
): Picks {
  const [base, bonus, traded] = [
    picksForLevel(level, mode),
    bonusForAge(age, mode),
    tradedPicks(trades),
  ];
  return fromKeys(
    keysOf(PICK_NAMES),
    (kind) => base[kind] + Math.max(0, bonus[kind] - traded[kind]),
  );
}

/** P1 and P2: the Quickening of a new character, before any power is bought. */
export function startingQuickening(
  { attributes, trades }: Pick<PalladiumSheet, 'attributes' | 'trades'>,
  mode: SkillMode,
): number {
  const rates = TRADES[mode];
  const traded =
    trades.rcc * rates.rcc + trades.programs * rates.programs + trades.secondary * rates.secondary;
  return attributes.me + attributes.pe + traded - trades.skillLevels * SKILL_LEVEL_PRICE;
}

/** Adds what `after` has over `before` to the unspent picks, and says what that was, if anything. */
export function grantPicks({ unspentPicks }: PalladiumSheet, before: Picks, after: Picks): string {
  const gains = keysOf(PICK_NAMES)
    .map((kind) => ({ kind, gain: after[kind] - before[kind] }))
    .filter(({ gain }) => gain > 0);
  for (const { kind, gain } of gains) {
    unspentPicks[kind] = Math.min(unspentPicks[kind] + gain, LIMITS.picks);
  }
  return formatList(gains.map(({ kind, gain }) => formatCount(gain, PICK_NAMES[kind])));
}

import { fromKeys } from '../../../objects.js';
import { formatCount, formatList } from '../../../text/format.js';
import type { PalladiumOptions } from './options.js';
import { LIMITS, SKILL_KINDS, type PalladiumSheet, type SkillKind } from './sheet.js';
import { AGE_TABLE, ELDER_BAND, STARTING_PICKS, TRADES } from './tables/skills.js';

const SKILL_LEVEL_PRICE = 2;

type SkillMode = PalladiumOptions['skills'];
export type Picks = Record<SkillKind, number>;

export const PICK_NAMES: Readonly<Record<SkillKind, string>> = {
  rcc: 'R.C.C. skill',
  secondary: 'secondary skill',
  program: 'skill program',
  language: 'language',
};

/** The picks and the percentage that age brings (P2), with the number of languages (P1). */
export function bonusForAge(age: number, mode: SkillMode): Picks & { percent: number } {
  const row = AGE_TABLE.findLast(({ fromYears }) => age >= fromYears) ?? AGE_TABLE[0];
  const bands = Math.max(0, Math.floor((age - ELDER_BAND.fromYears) / ELDER_BAND.everyYears) + 1);
  const read = (column: Exclude<keyof typeof row, 'fromYears'>): number =>
    row[column] + bands * ELDER_BAND[column];
  const language = 1 + Math.ceil(age / 100);
  if (mode === 'rcc') {
    return { rcc: read('rcc'), secondary: read('secondary'), program: 0, language, percent: 0 };
  }
  const secondary = read('programSecondary');
  return { rcc: 0, secondary, program: read('programs'), language, percent: read('percent') };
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

/** The picks of a new character, less those traded for Quickening. */
export function allowedPicks(
  { level, trades }: Pick<PalladiumSheet, 'level' | 'trades'>,
  age: number,
  mode: SkillMode,
): Picks {
  const base = picksForLevel(level, mode);
  const bonus = bonusForAge(age, mode);
  const traded = tradedPicks(trades);
  return fromKeys(SKILL_KINDS, (kind) => base[kind] + Math.max(0, bonus[kind] - traded[kind]));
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

/** Adds the picks gained from `before` to `after`, and returns them in words, or '' if none. */
export function grantPicks({ unspentPicks }: PalladiumSheet, before: Picks, after: Picks): string {
  const gain = (kind: SkillKind): number => after[kind] - before[kind];
  const kinds = SKILL_KINDS.filter((kind) => gain(kind) > 0);
  for (const kind of kinds) {
    unspentPicks[kind] = Math.min(unspentPicks[kind] + gain(kind), LIMITS.picks);
  }
  return formatList(kinds.map((kind) => formatCount(gain(kind), PICK_NAMES[kind])));
}

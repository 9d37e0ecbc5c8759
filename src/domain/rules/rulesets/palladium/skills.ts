import { fromKeys } from '../../../objects.js';
import { formatCount, formatList } from '../../../text/format.js';
import type { Requirement } from '../../refusal.js';
import { findArt, raiseSword, setHandToHandLevel } from './combat.js';
import type { Character, PalladiumScene } from './definers.js';
import type { PalladiumOptions } from './options.js';
import {
  LIMITS,
  normalizeName,
  SKILL_KINDS,
  type PalladiumSheet,
  type Skill,
  type SkillKind,
} from './sheet.js';
import {
  AGE_TABLE,
  ELDER_BAND,
  HAND_TO_HAND_SKILL,
  MAX_PERCENT,
  STARTING_PICKS,
  SWORD_SKILL,
  TRADES,
} from './tables/skills.js';

const SKILL_LEVEL_PRICE = 2;
const PERCENT_PER_LEVEL = 5;

/** A skill on a sheet, whether in `skills` or in `combat`. */
interface KnownSkill extends Pick<Skill, 'name' | 'kind'> {
  readonly level: number;
  raise(): void;
}

export function listSkills({ skills, combat }: PalladiumSheet): KnownSkill[] {
  const { sword, handToHand, proficiencies } = combat;
  return [
    { name: SWORD_SKILL, level: sword.level, raise: () => raiseSword(combat) },
    {
      name: HAND_TO_HAND_SKILL,
      level: handToHand.level,
      raise: () => setHandToHandLevel(combat, handToHand.level + 1),
    },
    ...[...skills, ...proficiencies].map((skill: Skill) => ({
      name: skill.name,
      kind: skill.kind,
      level: skill.level ?? 1,
      raise: () => raiseSkill(skill),
    })),
  ];
}

/** Hand to Hand is also found by the name of its style, such as Tao. */
export function findSkill(sheet: PalladiumSheet, name: string): KnownSkill | undefined {
  const named = (wanted: string): KnownSkill | undefined =>
    listSkills(sheet).find((skill) => normalizeName(skill.name) === normalizeName(wanted));
  const isStyle = normalizeName(name) === normalizeName(sheet.combat.handToHand.style);
  return named(name) ?? (isStyle ? named(HAND_TO_HAND_SKILL) : undefined);
}

/** Learns a skill or raises it by a level. Returns a phrase that says which, or null if refused. */
export function learnOrRaise(
  scene: PalladiumScene,
  { sheet, name: student }: Character,
  { name, kind, percent }: Pick<Skill, 'name' | 'kind' | 'percent'>,
  requirement: Requirement,
): string | null {
  const known = findSkill(sheet, name);
  const learnable = !!known || !findArt(name);
  if (!scene.demand(learnable, requirement, `${name} is taken up through the action "learn-tao".`))
    return null;
  const hasRoom = known ? known.level < LIMITS.skillLevel : sheet.skills.length < LIMITS.skills;
  if (!scene.demand(hasRoom, requirement, `The sheet of ${student} has no room for more ${name}.`))
    return null;
  if (!known) {
    sheet.skills.push({ name, kind, percent, level: 1 });
    return `learn ${name}`;
  }
  known.raise();
  return `raise ${known.name} to level ${known.level + 1}`;
}

/** A skill's percentage at `level`, given its percentage at level 1. */
export function percentAt(base: number, level: number): number {
  return Math.min(base + PERCENT_PER_LEVEL * (level - 1), MAX_PERCENT);
}

function raiseSkill(skill: Skill): void {
  skill.level = Math.min((skill.level ?? 1) + 1, LIMITS.skillLevel);
  for (const figure of ['percent', 'secondPercent'] as const) {
    const percent = skill[figure];
    if (percent === undefined || percent >= MAX_PERCENT) continue;
    skill[figure] = Math.min(percent + PERCENT_PER_LEVEL, MAX_PERCENT);
  }
}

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

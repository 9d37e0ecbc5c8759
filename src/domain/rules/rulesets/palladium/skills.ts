import type { Requirement } from '../../refusal.js';
import { demandNoNearMiss } from '../../sheets/near-miss.js';
import { findArt, raiseSword, setHandToHandLevel } from './combat.js';
import type { Character, PalladiumScene } from './definers.js';
import { LIMITS, normalizeName, type PalladiumSheet, type Skill } from './sheet.js';
import {
  CORE_SKILLS,
  HAND_TO_HAND_SKILL,
  MAX_PERCENT,
  SAMPLE_SKILLS,
  SCHOLASTIC_SKILLS,
  SWORD_SKILL,
} from './tables/skills.js';

const PERCENT_PER_LEVEL = 5;
/** What a skill starts at if neither the sheet nor the rulebook says. */
const DEFAULT_BASE = 30;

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

/** The names of the skills on these sheets, and of those that the rulebook mentions. */
export function listSkillNames(sheets: readonly PalladiumSheet[]): string[] {
  const named = [...sheets.flatMap(listSkills), ...CORE_SKILLS, ...SCHOLASTIC_SKILLS];
  return [...named.map(({ name }) => name), ...Object.values(SAMPLE_SKILLS).flat()];
}

export function demandSkillSpelling(
  scene: PalladiumScene,
  sheets: readonly PalladiumSheet[],
  { name, insist }: { name: string; insist?: boolean },
  requirement: Requirement,
): void {
  if (sheets.some((sheet) => findSkill(sheet, name))) return;
  demandNoNearMiss(scene, { name, known: listSkillNames(sheets), insist }, requirement);
}

/** The percentage of a skill that has none on the sheet, with any bonus that the rulebook gives it. */
export function defaultPercent({ name, kind, level = 1 }: Skill): number {
  const key = normalizeName(kind === 'language' ? 'Languages' : name);
  const core = CORE_SKILLS.find((skill) => normalizeName(skill.name) === key);
  return percentAt((core?.base ?? DEFAULT_BASE) + (core?.bonus ?? 0), level);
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

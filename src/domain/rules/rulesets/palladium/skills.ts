import type { Requirement } from '../../refusal.js';
import { findArt, raiseSword, setHandToHandLevel } from './combat.js';
import type { Character, PalladiumScene } from './definers.js';
import { normalizeName, LIMITS } from './fields.js';
import type { PalladiumSheet, Skill } from './sheet.js';
import {
  MAX_PERCENT,
  HAND_TO_HAND_SKILL,
  PERCENT_PER_LEVEL,
  SKILL_PRICES,
  SWORD_SKILL,
} from './tables/skills.js';

/** A skill that a sheet has, wherever the sheet keeps it. */
export interface KnownSkill extends Pick<Skill, 'name' | 'kind'> {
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

/** Hand to Hand also answers to the name of its style, such as Tao. */
export function findSkill(sheet: PalladiumSheet, name: string): KnownSkill | undefined {
  const named = (wanted: string): KnownSkill | undefined =>
    listSkills(sheet).find((skill) => normalizeName(skill.name) === normalizeName(wanted));
  const isStyle = normalizeName(name) === normalizeName(sheet.combat.handToHand.style);
  return named(name) ?? (isStyle ? named(HAND_TO_HAND_SKILL) : undefined);
}

/** P3. */
export function skillPrice(
  name: string,
  victor: PalladiumSheet,
  victim: PalladiumSheet | null,
): number {
  const shared = victim !== null && findSkill(victim, name) !== undefined;
  if (findSkill(victor, name)) return SKILL_PRICES[shared ? 'both' : 'victor'].price;
  return SKILL_PRICES[shared ? 'victim' : 'neither'].price;
}

/** Raises a skill by a level, or starts it. Says which, or gives null if it cannot be done. */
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

/** What a percentage at level 1 has grown to by this level. */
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

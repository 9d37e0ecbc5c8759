import { foldKey } from '../../../json/json-object.js';
import type { NightlifeSheet } from './sheet.js';

export const WEAPONS = ['Katana', 'Claymore', 'Rapier', 'Scimitar', 'Sabre', 'Battle axe'];
export const SOCIAL_SKILLS = ['Diplomacy', 'Persuasion', 'Seduction'];
export const SKILLS = [...SOCIAL_SKILLS, 'Stealth', 'History', 'Riding', 'Brawling'];
export const IMMORTAL_LORE = 'Immortal Lore';

/** Every skill that the rules name. */
export const KNOWN_SKILLS = ['Sword', IMMORTAL_LORE, ...WEAPONS, ...SKILLS];

const BLADE = /sword|katana|claymore|rapier|scimitar|sab(?:re|er)|\baxe|blade|fencing|melee/;
const RANGED = /gun|firearm|pistol|revolver|rifle|archery|\b(?:cross|long)?bows?\b|throw/;

/** N15: the skill is for the bonded weapon, or its name is that of a blade. */
export function isWeaponSkill({ bondedWeapon }: NightlifeSheet, skill: string): boolean {
  const key = foldKey(skill);
  return key === foldKey(bondedWeapon ?? '') || BLADE.test(key);
}

/** The name and percent of the best skill with a blade. */
export function weaponSkillOf(sheet: NightlifeSheet): [name: string, percent: number] {
  return findBest(sheet, (skill) => isWeaponSkill(sheet, skill)) ?? ['Sword', 0];
}

export function rangedPercentOf(sheet: NightlifeSheet): number {
  return findBest(sheet, (skill) => RANGED.test(foldKey(skill)))?.[1] ?? 0;
}

export function isSocialSkill(skill: string): boolean {
  return SOCIAL_SKILLS.some((social) => foldKey(social) === foldKey(skill));
}

function findBest(
  { skills }: NightlifeSheet,
  matches: (skill: string) => boolean,
): [name: string, percent: number] | undefined {
  return Object.entries(skills)
    .filter(([skill]) => matches(skill))
    .sort(([, a], [, b]) => b - a)[0];
}

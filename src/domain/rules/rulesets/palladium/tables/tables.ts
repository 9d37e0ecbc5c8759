import { ARTS, MANOEUVRES, SWORD_LEVELS } from './combat.js';
import { DAMAGE_TYPES, LIMB_PENALTIES, PACES } from './health.js';
import { AFFLICTIONS } from './ongoing.js';
import { BREATH, LAST_ABILITIES, POWERS, RECOLLECTIONS, SIDE_EFFECTS } from './powers.js';
import { SAVES } from './saves.js';
import * as skills from './skills.js';
import { INHERITANCE, SAVINGS, TREASURE } from './wealth.js';
import { ALIGNMENTS, MISHAPS, WATCHERS_AGENCY, WORLDS } from './world.js';

/** Turns a keyed table into rows, with each key in `column`. */
function toRows(column: string, table: Readonly<Record<string, object>>): object[] {
  return Object.entries(table).map(([key, row]) => ({ [column]: key, ...row }));
}

export const TABLES: Readonly<Record<string, readonly object[]>> = {
  age: skills.AGE_TABLE,
  addedForElders: [skills.ELDER_BAND],
  trades: toRows('skills', skills.TRADES),
  startingPicks: toRows('skills', skills.STARTING_PICKS),
  coreSkills: skills.CORE_SKILLS,
  scholasticSkills: skills.SCHOLASTIC_SKILLS,
  skillCategories: skills.SKILL_CATEGORIES,
  skillPrices: toRows('knownBy', skills.SKILL_PRICES),
  experience: skills.EXPERIENCE.map((from, index) => ({
    level: index + 1,
    from,
    upTo: (skills.EXPERIENCE[index + 1] ?? skills.LAST_LEVEL_ENDS_AT + 1) - 1,
  })),
  savings: SAVINGS,
  inheritance: INHERITANCE,
  treasure: TREASURE,
  alignments: toRows('alignment', ALIGNMENTS),
  mishaps: MISHAPS,
  healing: toRows('pace', PACES),
  harms: toRows('harm', DAMAGE_TYPES),
  lostLimbs: toRows('limb', LIMB_PENALTIES),
  afflictions: toRows('affliction', AFFLICTIONS),
  saves: toRows('against', SAVES),
  powers: toRows('power', POWERS),
  breath: toRows('medium', BREATH),
  recollections: toRows('recall', RECOLLECTIONS),
  theLast: LAST_ABILITIES,
  sideEffects: SIDE_EFFECTS,
  swordProficiency: SWORD_LEVELS,
  tao: toRows('art', ARTS),
  manoeuvres: MANOEUVRES,
  watchersAgency: WATCHERS_AGENCY,
  worlds: WORLDS,
};

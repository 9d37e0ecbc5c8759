import { HARMS, PACES } from './health.js';
import { ARTS, MANOEUVRES, SWORD_LEVELS } from './combat.js';
import { BREATH, LAST_ABILITIES, POWERS, RECOLLECTIONS, SIDE_EFFECTS } from './powers.js';
import * as skills from './skills.js';
import { INHERITANCE, SAVINGS, TREASURE } from './wealth.js';
import { ALIGNMENTS, MISHAPS, WATCHERS_AGENCY, WORLDS } from './world.js';

/** A table that the rules look up by key, as rows with that key in a column. */
function rows(column: string, table: Readonly<Record<string, object>>): object[] {
  return Object.entries(table).map(([key, row]) => ({ [column]: key, ...row }));
}

export const TABLES: Readonly<Record<string, readonly object[]>> = {
  age: skills.AGE_TABLE,
  addedForElders: [skills.ELDER_BAND],
  trades: rows('skills', skills.TRADES),
  startingPicks: rows('skills', skills.STARTING_PICKS),
  coreSkills: skills.CORE_SKILLS,
  scholasticSkills: skills.SCHOLASTIC_SKILLS.map((name) => ({
    name,
    percent: skills.BEST_PERCENT,
  })),
  skillCategories: skills.SKILL_CATEGORIES,
  skillPrices: rows('knownBy', skills.SKILL_PRICES),
  experience: skills.EXPERIENCE.map((from, index) => ({
    level: index + 1,
    from,
    upTo: (skills.EXPERIENCE[index + 1] ?? skills.TOP_OF_EXPERIENCE + 1) - 1,
  })),
  savings: SAVINGS,
  inheritance: INHERITANCE,
  treasure: TREASURE,
  alignments: rows('alignment', ALIGNMENTS),
  mishaps: MISHAPS,
  healing: rows('pace', PACES),
  harms: rows('harm', HARMS),
  powers: rows('power', POWERS),
  breath: rows('medium', BREATH),
  recollections: rows('recall', RECOLLECTIONS),
  theLast: LAST_ABILITIES,
  sideEffects: SIDE_EFFECTS,
  swordProficiency: SWORD_LEVELS,
  tao: rows('art', ARTS),
  manoeuvres: MANOEUVRES,
  watchersAgency: WATCHERS_AGENCY,
  worlds: WORLDS,
};

import { fromKeys } from '../../../objects.js';
import type { Ruleset } from '../../ruleset.js';
import { quickeningPools } from '../../sheets/pools.js';
import { atTheTable } from './at-the-table.js';
import { beheading, skillCost } from './beheading.js';
import { suffocate } from './breath.js';
import { budget, spending } from './budget.js';
import { check } from './check-sheet.js';
import { AVERAGE_MORTAL, create } from './creation.js';
import { derive } from './derive.js';
import { FIELD_NAMES, LABELS } from './field-names.js';
import { age, gainExperience } from './growth.js';
import { learnSkill, learnTao } from './learning.js';
import { cleanse, faceDouble, rollLightDark } from './light-dark.js';
import { optionsSchema, type PalladiumOptions } from './options.js';
import { buyPower, cost, spend, usePower } from './powers.js';
import { mage, sense, vampire } from './questions.js';
import { describePools } from './quickening.js';
import { random } from './random.js';
import { heal, healing, recover } from './recovery.js';
import { rollAction, rollQuestion } from './rolls/roll.js';
import { RULE_TEXTS } from './rule-texts.js';
import { RULINGS } from './rulings.js';
import { ATTRIBUTES, redact, sheetSchema, type PalladiumSheet } from './sheet.js';
import { swordplay } from './swordplay/swordplay.js';
import { TABLES } from './tables/tables.js';
import { passTime } from './time.js';
import { wound } from './wounds.js';

const ROLLS: Readonly<Record<string, string>> = {
  ...fromKeys(ATTRIBUTES, () => 'P1: 4d6 for this attribute of a random immortal.'),
  'hit-points': 'P1: 1d6 for the Hit Points of each level.',
  sdc: 'P1: 5d6 for S.D.C.',
  'apparent-age': 'P1: 3d10, added to 15.',
  'age-multiplier': 'P1: 1d10, which multiplies age-years.',
  'age-years': 'P1: d100, for the years since First Death.',
  savings: 'P1: d100 for each century, on the table of savings.',
  inheritance: 'P1: d100 for each century, on the table of inheritance.',
  'inheritance.<n>': 'P1: the dice of row n of that table, once for each time that it came up.',
  treasure: 'P1: d100 on the table of treasure.',
  'treasure-value': 'P1: the dice of the row that came up.',
  'light-dark': 'P1: 1d4 for each century of an NPC; 1 and 2 are light.',
  storm: 'P3: 1d4 for each point of the victim, if the storm strikes anyone.',
  possession: 'P4: d20, to resist a Light or Dark Quickening or come back from one.',
  'hayoka-possession': "P4: d20, the Hayoka's own save.",
  // Players can read these descriptions, so the secret rolls do not say what they decide.
  mishap: 'P6: d100, for the Storyteller.',
  backfire: 'P6: 6d6, for the Storyteller.',
  rebirth: 'P6: d100, for the Storyteller.',
  breath: 'P10: 2d6, for how long each point of Breath Without Air lasts.',
  save: "P10: the target's d20 against Mental Assault or Induce Pain.",
  duration: 'P10: 1d4 melees of Mental Assault.',
  healing: 'P10: 1d8 Hit Points or 2d6 S.D.C., for Healing Touch.',
  recognition: 'P10: d100, to know an immortal by Greater Sense.',
  empower: 'P10: 1d6 of damage for each point of Empower Weapon.',
  roll: "P12: d100 for a skill, the weapon's dice for damage, and d20 for the rest.",
};

export const palladium: Ruleset<PalladiumSheet, PalladiumOptions> = {
  id: 'palladium',
  version: 2,
  name: 'Highlander for the Palladium Game System',
  summary:
    'For Palladium tables, with levels, skills and a twenty-sided die. Immortals buy powers with the Quickening that they take.',
  credits: {
    rulebook: 'Highlander: Rules for the Palladium Game System, 3rd edition',
    author: 'Gautam Sheoran',
    hostSystem: 'Palladium',
  },
  rules: RULE_TEXTS,
  labels: LABELS,
  rulings: RULINGS,
  tables: TABLES,
  secretRolls: ['mishap', 'backfire', 'rebirth'],
  secretTables: ['mishaps'],
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'P1',
  fieldNames: FIELD_NAMES,
  pools: quickeningPools('permanent', 'current'),
  openSheets: false,
  rolls: ROLLS,
  actions: {
    age,
    'gain-experience': gainExperience,
    'learn-skill': learnSkill,
    'learn-tao': learnTao,
    roll: rollAction,
    wound,
    suffocate,
    recover,
    heal,
    spend,
    'buy-power': buyPower,
    'use-power': usePower,
    'roll-light-dark': rollLightDark,
    'face-double': faceDouble,
    cleanse,
  },
  questions: { roll: rollQuestion, sense, healing, cost, 'skill-cost': skillCost, vampire, mage },
  create,
  check,
  budget,
  spending,
  random,
  derive,
  redact,
  holdings: ({ quickening }) => `${describePools(quickening)} Quickening`,
  averageMortal: AVERAGE_MORTAL,
  passTime,
  swordplay,
  atTheTable,
  conditionNames: { sdc: { label: 'S.D.C.' }, extraSdc: { label: 'Extra S.D.C.' } },
  beheading,

  prize(scene, { name }) {
    scene.step(
      'P10',
      `${name} wins the last of all powers, enough to rule the world. The Storyteller says what it is.`,
    );
  },
};

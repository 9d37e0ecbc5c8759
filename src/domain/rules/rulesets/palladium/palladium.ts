import type { Ruleset } from '../../ruleset.js';
import { quickeningPools } from '../../sheets/pools.js';
import { age, gainExperience } from './growth.js';
import { learnSkill, learnTao } from './actions/learning.js';
import { buyPower, spend, usePower } from './powers.js';
import { heal, recover } from './recovery.js';
import { cleanse, faceDouble, rollLightDark } from './actions/ways-back.js';
import { wound } from './wounds.js';
import { budget } from './budget.js';
import { create } from './creation.js';
import { derive } from './derive.js';
import { holyGround } from './holy-ground.js';
import { optionsSchema, type PalladiumOptions } from './options.js';
import { QUESTIONS } from './questions.js';
import { random } from './random.js';
import { ROLLS } from './rolls.js';
import { RULINGS } from './rulings.js';
import { check, redact, sheetSchema, type PalladiumSheet } from './sheet.js';
import { swordplay } from './swordplay/swordplay.js';
import { TABLES } from './tables/tables.js';
import { absorb, choicesSchema, disperse, shakeBystanders } from './beheading.js';

export const palladium: Ruleset<PalladiumSheet, PalladiumOptions> = {
  id: 'palladium',
  version: 1,
  name: 'Highlander for the Palladium Game System',
  summary: 'Immortals with levels and skills, who buy powers with the Quickening that they take.',
  credits: {
    rulebook: 'Highlander: Rules for the Palladium Game System, 3rd edition',
    author: 'Gautam Sheoran',
    hostSystem: 'Palladium',
  },
  rulings: RULINGS,
  tables: TABLES,
  secretRolls: ['mishap', 'backfire', 'rebirth'],
  secretTables: ['mishaps'],
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'P1',
  pools: quickeningPools('permanent', 'current'),
  openSheets: false,
  rolls: ROLLS,
  actions: {
    age,
    'gain-experience': gainExperience,
    'learn-skill': learnSkill,
    'learn-tao': learnTao,
    wound,
    recover,
    heal,
    spend,
    'buy-power': buyPower,
    'use-power': usePower,
    'roll-light-dark': rollLightDark,
    'face-double': faceDouble,
    cleanse,
  },
  questions: QUESTIONS,
  create,
  check,
  budget,
  random,
  derive,
  redact,
  swordplay,

  beheading: {
    choices: choicesSchema,
    secrecy: true,
    perilous: true,
    holyGround,
    receiver: (_scene, { striker }) => striker,
    absorb,
    disperse(scene, kill) {
      disperse(scene, kill.victim);
      shakeBystanders(scene, kill);
    },
  },

  prize(scene, { name }) {
    scene.step(
      'P10',
      `${name} wins the last of all powers, enough to rule the world. The Storyteller says what it is.`,
    );
  },
};

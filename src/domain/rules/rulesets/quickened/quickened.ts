import type { Ruleset } from '../../ruleset.js';
import { quickeningPools } from '../../sheets/pools.js';
import { defineGainExperience } from '../world-of-darkness/experience.js';
import { beheading } from './beheading.js';
import { mage, otherBeing, vampire } from './beings.js';
import { budget, spending } from './budget.js';
import { AVERAGE_MORTAL, create, random } from './creation.js';
import { derive } from './derive.js';
import { CONDITION_NAMES } from '../world-of-darkness/swordplay/condition.js';
import { atTheTable } from './duel.js';
import { buyPower, cost, spendExperience } from './experience.js';
import { FIELD_NAMES, LABELS } from './field-names.js';
import { age, regainMemory, vanish } from './memory.js';
import { optionsSchema, type QuickenedOptions } from './options.js';
import { askRoll, roll } from './roll.js';
import { RULE_TEXTS } from './rule-texts.js';
import { RULINGS } from './rulings.js';
import { sense } from './senses.js';
import { check, sheetSchema, type QuickenedSheet } from './sheet.js';
import { spend, usePower } from './spending.js';
import { swordplay } from './swordplay/swordplay.js';
import { TABLES } from './tables.js';
import { endScene, heal, passTime, recover } from './time.js';
import { healing, wound } from './wounds.js';

export const quickened: Ruleset<QuickenedSheet, QuickenedOptions> = {
  id: 'quickened',
  version: 2,
  name: 'The Quickened',
  summary:
    'For World of Darkness tables that want the mood of the first film. Immortals have few powers, and each head and century wears at the mind.',
  credits: { rulebook: 'The Quickened', author: 'Douglas Yee', hostSystem: 'World of Darkness' },
  rules: RULE_TEXTS,
  labels: LABELS,
  rulings: RULINGS,
  tables: TABLES,
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'Q1',
  fieldNames: FIELD_NAMES,
  pools: quickeningPools('permanent', 'temporary'),
  openSheets: false,
  rolls: {
    memory: 'Q5: permanent Willpower in d10s, to keep Memory after a Quickening.',
    'century:<n>':
      "Q4: permanent Willpower in d10s at difficulty 6, to keep Memory through the nth century since the sheet's date.",
    roll: 'Q11: the dots of one or two traits in d10s, less what wounds take.',
  },
  beheading,
  swordplay,
  atTheTable,
  conditionNames: CONDITION_NAMES,
  actions: {
    age,
    roll,
    spend,
    recover,
    'end-scene': endScene,
    wound,
    heal,
    'gain-experience': defineGainExperience('Q1'),
    'spend-experience': spendExperience,
    'buy-power': buyPower,
    'use-power': usePower,
    'regain-memory': regainMemory,
    vanish,
  },
  questions: { sense, healing, cost, vampire, mage, 'other-being': otherBeing, roll: askRoll },
  averageMortal: AVERAGE_MORTAL,
  passTime,
  create,
  check,
  budget,
  spending,
  random,
  derive,

  prize(scene, { name }) {
    scene.step(
      'C3',
      `${name} holds the memories of all who came before. What else the Prize brings is for the Storyteller to say.`,
    );
  },
};

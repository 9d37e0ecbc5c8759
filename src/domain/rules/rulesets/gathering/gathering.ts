import type { Ruleset } from '../../ruleset.js';
import { defineGainExperience } from '../world-of-darkness/experience.js';
import { CONDITION_NAMES } from '../world-of-darkness/swordplay/condition.js';
import { atTheTable } from './at-the-table.js';
import { beheading } from './beheading.js';
import { bondSword } from './bonding.js';
import { budget, spending } from './budget.js';
import { check } from './check.js';
import { AVERAGE_MORTAL, create } from './creation.js';
import { derive } from './derive.js';
import { spendExperience } from './experience.js';
import { FIELD_NAMES, LABELS } from './field-names.js';
import { heal, healing } from './healing.js';
import { optionsSchema, type GatheringOptions } from './options.js';
import { buyPower, definePower, siphon, spend, usePower } from './powers.js';
import { breathing, cost, flashback, mage, vampire } from './questions.js';
import { holdings, POOLS, wakes } from './quickening.js';
import { random } from './random.js';
import { age, recover } from './recovery.js';
import { RULE_TEXTS } from './rule-texts.js';
import { RULINGS } from './rulings.js';
import { probe, sense } from './senses.js';
import { sheetSchema, type GatheringSheet } from './sheet.js';
import { drawFromSword, loseSword, moveSwordDots, storeInSword } from './sword-actions.js';
import { swordplay } from './swordplay/swordplay.js';
import { TABLES } from './tables.js';
import { passTime } from './time.js';
import { rollAction, rollQuestion } from './trait-roll.js';
import { wound } from './wounds.js';

export const gathering: Ruleset<GatheringSheet, GatheringOptions> = {
  id: 'gathering',
  version: 2,
  name: 'Immortal: The Gathering',
  summary:
    'For World of Darkness tables, with pools of ten-sided dice. Duels go move by move, swords store Quickening, and breaking a Rule costs dearly.',
  credits: {
    rulebook: 'Immortal: The Gathering',
    author: 'James G. Hitt',
    hostSystem: 'World of Darkness',
  },
  rules: RULE_TEXTS,
  labels: LABELS,
  rulings: RULINGS,
  tables: TABLES,
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'G1',
  fieldNames: FIELD_NAMES,
  pools: POOLS,
  openSheets: false,
  rolls: {
    draw: 'G4: the Sword rating in d10s at difficulty 6, to draw stored points.',
    collapse: 'G6: 1d10, the hours dead after the last temporary point is spent.',
    probe: 'G8: Perception + permanent Quickening in d10s, to sense.',
    resist: "G8: the target's Willpower in d10s at difficulty 6, to resist a probe.",
    'loss:<slug>': 'G10: 2d10, each the group from which a partner loses a dot.',
    'unconscious:<slug>': 'G10: 10d10, the rounds that a partner is unconscious.',
    flashback: 'G14: Intelligence + Flashback in d10s at difficulty 8.',
    roll: 'G16: the dots of the traits in d10s, less the dice lost to wounds.',
  },
  actions: {
    spend,
    recover,
    age,
    wound,
    heal,
    probe,
    'draw-from-sword': drawFromSword,
    'store-in-sword': storeInSword,
    'move-sword-dots': moveSwordDots,
    'bond-sword': bondSword,
    'lose-sword': loseSword,
    'gain-experience': defineGainExperience('G5'),
    'spend-experience': spendExperience,
    'buy-power': buyPower,
    'define-power': definePower,
    'use-power': usePower,
    siphon,
    roll: rollAction,
  },
  questions: { sense, healing, cost, flashback, mage, vampire, breathing, roll: rollQuestion },
  beheading,
  swordplay,
  atTheTable,
  conditionNames: CONDITION_NAMES,
  averageMortal: AVERAGE_MORTAL,
  passTime,
  holdings,
  create,
  check,
  budget,
  spending,
  random,
  derive,
  wakes,

  prize(scene, { name, sheet }) {
    scene.ruling(
      'G15',
      `${name} ends the Game with a Quickening of ${sheet.quickening.permanent}. What the Prize grants is for the Storyteller to tell.`,
    );
  },
};

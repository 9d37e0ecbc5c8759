import type { Ruleset } from '../../ruleset.js';
import { beheading } from './beheading.js';
import { budget } from './budget.js';
import { check } from './check.js';
import { create } from './creation.js';
import { derive } from './derive.js';
import { gainExperience, spendExperience } from './experience.js';
import { optionsSchema, type GatheringOptions } from './options.js';
import { buyPower, siphon, spend, usePower } from './powers.js';
import { breathing, cost, flashback, mage, vampire } from './questions.js';
import { POOLS, wakes } from './quickening.js';
import { random } from './random.js';
import { age, recover } from './recovery.js';
import { RULINGS } from './rulings.js';
import { probe, sense } from './senses.js';
import { sheetSchema, type GatheringSheet } from './sheet.js';
import {
  bondSword,
  drawFromSword,
  loseSword,
  moveSwordDots,
  storeInSword,
} from './sword-actions.js';
import { swordplay } from './swordplay/swordplay.js';
import { TABLES } from './tables.js';
import { heal, healing, wound } from './wounds.js';

export const gathering: Ruleset<GatheringSheet, GatheringOptions> = {
  id: 'gathering',
  version: 1,
  name: 'Immortal: The Gathering',
  summary:
    'Immortals of the World of Darkness, whose swords store Quickening and whose Rules bite.',
  credits: {
    rulebook: 'Immortal: The Gathering',
    author: 'James G. Hitt',
    hostSystem: 'World of Darkness',
  },
  rulings: RULINGS,
  tables: TABLES,
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'G1',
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
    'gain-experience': gainExperience,
    'spend-experience': spendExperience,
    'buy-power': buyPower,
    'use-power': usePower,
    siphon,
  },
  questions: { sense, healing, cost, flashback, mage, vampire, breathing },
  beheading,
  swordplay,
  create,
  check,
  budget,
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

import type { Ruleset } from '../../ruleset.js';
import { quickeningPools } from '../../sheets/pools.js';
import { revealSkill, spendAbsorbed } from './absorbed-skills.js';
import { beheading } from './beheading.js';
import { budget, spending } from './budget.js';
import { averageMortal, create, startsPreImmortal, wakes } from './creation.js';
import { innerBattle } from './dark-quickening.js';
import { derive } from './derive.js';
import { atTheTable, CONDITION_NAMES } from './duel.js';
import { buyOffPreDead, gainExperience, spendExperience } from './experience.js';
import { FIELD_NAMES, LABELS } from './field-names.js';
import { optionsSchema, type DimnessOptions } from './options.js';
import { awakenMortal, prize } from './prize.js';
import { cost, mage, spark, vampire } from './questions.js';
import { random } from './random.js';
import { age, describeQuickening } from './rating.js';
import { heal, recover } from './recovery.js';
import { RULE_TEXTS } from './rule-texts.js';
import { RULINGS } from './rulings.js';
import { conceal, sense } from './senses.js';
import { check, redact, sheetSchema, type DimnessSheet } from './sheet.js';
import { spend } from './spending.js';
import { bondSword, loseSword } from './sword.js';
import { swordplay } from './swordplay/swordplay.js';
import { GAME, TABLES } from './tables.js';
import { passTime } from './time.js';
import { askRoll, roll } from './trait-roll.js';
import { healing, reattachLimb, wound } from './wounds.js';

export const dimness: Ruleset<DimnessSheet, DimnessOptions> = {
  id: 'dimness',
  version: 2,
  name: 'World of Dimness',
  summary:
    'For tables that like powers and mystery. Each immortal has a gift of their own, which passes to whoever takes their head.',
  credits: {
    rulebook: 'Highlander, World of Dimness edition',
    author: 'Billy Bossier, after Hank Driskill and John Gavigan',
    hostSystem: 'Talorian',
  },
  rules: RULE_TEXTS,
  labels: LABELS,
  rulings: RULINGS,
  tables: TABLES,
  secretTables: ['game'],
  options: optionsSchema,
  sheet: sheetSchema,
  sheetRule: 'D1',
  fieldNames: FIELD_NAMES,
  pools: quickeningPools('rating', 'points'),
  holdings: describeQuickening,
  openSheets: false,
  games: { capacity: GAME.capacity, rule: 'D11', of: ({ game }) => game },
  rolls: {
    'gift:<name>:<n>':
      'D4: the new rating n in open d10s, to raise that gift: at 10 for the primary, else 15.',
    'arcane:<n>': 'D4: the new rating n in open d10s at 10, to raise Arcane.',
    'will-victor': "D5: the victor's current Willpower in open d10s at 10, to stay in control.",
    'will-victim': "D5: the victim's current Willpower in open d10s at 10, to take control.",
    'storm:<slug>': 'D6, D7: the dice of the storm or eruption on one who is near, at 6.',
    eruption: 'D7: 1d10, which multiplies the vitae that holy ground erupts with.',
    sense: 'D12: the rating in open d10s at 8, to feel a pre-immortal or another being.',
    recognise: 'D12: Perception + Immortal Lore in open d10s, to tell which immortal is near.',
    conceal: 'D12: Arcane + Magical in open d10s, to escape notice.',
    spark: 'D13: 3d10, where three 10s show a mortal to be a pre-immortal.',
    roll: 'D15: the traits in open d10s, with gifts and less wounds.',
  },
  beheading,
  swordplay,
  atTheTable,
  conditionNames: CONDITION_NAMES,
  actions: {
    roll,
    age,
    spend,
    recover,
    wound,
    heal,
    'reattach-limb': reattachLimb,
    'bond-sword': bondSword,
    'lose-sword': loseSword,
    'gain-experience': gainExperience,
    'spend-experience': spendExperience,
    'buy-off-pre-dead': buyOffPreDead,
    'spend-absorbed': spendAbsorbed,
    'reveal-skill': revealSkill,
    'inner-battle': innerBattle,
    awaken: awakenMortal,
  },
  questions: { roll: askRoll, sense, conceal, healing, cost, vampire, mage, spark },
  create,
  startsPreImmortal,
  averageMortal,
  passTime,
  passTimeBeforeFirstDeath: passTime,
  check,
  budget,
  spending,
  random,
  derive,
  redact,
  wakes,
  prize,
};

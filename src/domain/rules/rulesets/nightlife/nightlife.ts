import { z } from 'zod';
import { metersInYards } from '../../distances.js';
import type { Ruleset } from '../../ruleset.js';
import { quickeningPools } from '../../sheets/pools.js';
import { currentAbilities } from './abilities.js';
import {
  buyAdvantage,
  buyOffDisadvantage,
  resistAddiction,
  socialPenalty,
  takeDisadvantage,
} from './advantages.js';
import { beheading } from './beheading.js';
import { bondSword } from './bond.js';
import { cost } from './cost.js';
import { AVERAGE_MORTAL, budget, create, random, spending } from './creation.js';
import { useRangedWeapon } from './dishonor.js';
import { atTheTable } from './duels/at-the-table.js';
import { NightlifeSwordplay } from './duels/swordplay.js';
import { FIELD_NAMES, LABELS } from './field-names.js';
import { healing } from './healing-time.js';
import { attackOnHolyGround } from './holy-ground.js';
import { usePower } from './powers.js';
import { quickeningCheck, spend } from './quickening.js';
import { abilityPerHour, survivalPerTurn } from './rates.js';
import { age, heal, recover } from './recovery.js';
import { passTime } from './regeneration.js';
import { RULE_TEXTS } from './rule-texts.js';
import { RULINGS } from './rulings.js';
import { sense, senseYards, vampire } from './senses.js';
import { check, sheetSchema, type NightlifeSheet } from './sheet.js';
import { ABILITIES, TABLES } from './tables.js';
import { rollAction, rollQuestion } from './trait-roll.js';
import { ageMagically, drainAbility, reattachLimb, wound } from './wounds.js';

const rules: Ruleset<NightlifeSheet> = {
  id: 'nightlife',
  version: 2,
  name: 'Immortal (As Per HighLander)',
  summary:
    'For Nightlife tables, with percentile dice. A victor gains half of each Quickening, and risks taking on the personality of the dead.',
  credits: { rulebook: 'Immortal (As Per HighLander)', author: null, hostSystem: 'Nightlife' },
  rules: RULE_TEXTS,
  labels: LABELS,
  rulings: RULINGS,
  tables: TABLES,
  options: z.strictObject({}),
  sheet: sheetSchema,
  sheetRule: 'N1',
  fieldNames: FIELD_NAMES,
  pools: quickeningPools('max', 'current'),
  holdings: ({ quickening: { current, max } }) =>
    `${current || 'no'} Quickening${max > 0 ? ` and a maximum of ${max}` : ''}`,
  openSheets: false,
  rolls: {
    'storm-save': "N5: d100 against the receiver's new score, to halve the storm's damage.",
    'storm-save:<slug>': 'N5: the same for each other immortal in the storm.',
    personality: 'N6: d100 against the score before absorbing, to keep the personality.',
    'ground-drain': 'N9: 1d10 Survival Points that holy ground takes for good.',
    check: 'N3: d100 against current Quickening.',
    roll: 'N3: d100 against an ability or a skill.',
    reroll: 'N13: the second d100 of Quickening Luck.',
    will: 'N9, N14: d100 against Will, to attack on holy ground or to resist the addiction.',
    bond: 'N12: d100 against current Quickening, to bond a weapon or to change it at no cost.',
    'fate-<n>': 'N13: d100 against current Quickening, for each fact that Quickening Fate seeks.',
    age: 'N1: 4d100, plus 20, for the age of a random immortal.',
    ...Object.fromEntries(ABILITIES.map((name) => [name, `N1: 4d10 for random ${name}.`])),
  },
  beheading,
  atTheTable,
  conditionNames: {
    max: { label: 'Maximum Quickening' },
    toHitPercent: { label: 'Bonus to hit, in %' },
    damage: { label: 'Bonus to damage' },
    penaltyPercent: { label: 'Penalty, in %' },
  },
  actions: {
    age,
    spend,
    recover,
    wound,
    heal,
    'reattach-limb': reattachLimb,
    'drain-ability': drainAbility,
    'age-magically': ageMagically,
    'quickening-check': quickeningCheck,
    'use-ranged-weapon': useRangedWeapon,
    'attack-on-holy-ground': attackOnHolyGround,
    'bond-sword': bondSword,
    'use-power': usePower,
    'buy-advantage': buyAdvantage,
    'take-disadvantage': takeDisadvantage,
    'buy-off-disadvantage': buyOffDisadvantage,
    'resist-addiction': resistAddiction,
    roll: rollAction,
  },
  questions: { sense, healing, cost, vampire, roll: rollQuestion },
  averageMortal: AVERAGE_MORTAL,
  passTime,
  create,
  check,
  budget,
  spending,
  random,

  derive(sheet, context) {
    const yards = senseYards(sheet, context.age);
    return {
      senseYards: yards,
      senseMeters: metersInYards(yards),
      survivalPointsPerTurn: survivalPerTurn(sheet, false),
      abilityPointsPerHour: abilityPerHour(sheet),
      currentAbilities: currentAbilities(sheet),
      socialPenaltyPercent: socialPenalty(sheet),
    };
  },

  wakes(scene, { name }, { violent }) {
    if (!violent) {
      scene.step('N1', `${name} dies without violence, so the death is final.`);
      return false;
    }
    scene.step(
      'N1',
      `${name} dies by violence, and from now on will not age, fall ill or have children.`,
    );
    scene.step('N4', `Sensing an immortal will make ${name} queasy, until one explains the Game.`);
    return true;
  },

  prize(scene, { name }) {
    scene.step('N1', `With the Prize won, ${name} begins to age again.`);
  },
};

export const nightlife: Ruleset<NightlifeSheet> = {
  ...rules,
  swordplay: new NightlifeSwordplay(rules),
};

import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { act } from '../../duelling/table-moves.js';
import type { TableRules } from '../../ruleset.js';
import { willpowerLeft } from './counters.js';
import { heal } from './healing.js';
import { describeHealth, INCAPACITATED } from './health.js';
import type { GatheringOptions } from './options.js';
import { spend } from './powers.js';
import type { GatheringSheet } from './sheet.js';
import { spendWillpower } from './trait-roll.js';
import { wound, WOUND_NAMES } from './wounds.js';

/** What a duel records if it is not refereed. */
export const atTheTable: TableRules<GatheringSheet, GatheringOptions> = {
  rule: 'G7',
  details: z
    .strictObject({
      levels: z.int().min(1).max(1000).describe('For wound: 1 unless stated.'),
      kind: z.enum(keysOf(WOUND_NAMES)).describe('For wound and heal: ordinary unless stated.'),
      rounds: z.int().min(1).max(1000).describe('For heal: as few as will do unless stated.'),
      resting: z.boolean().describe('For heal: true unless stated.'),
      points: z.int().min(0).max(100).describe('For spend, 1 unless stated; otherwise none.'),
    })
    .partial(),
  rolls: { 'collapse:<slug>': 'G6: 1d10, the hours dead after the last temporary point is spent.' },
  moves: {
    wound: {
      summary: 'Takes health levels from an opponent.',
      hostile: true,
      takes: ['levels', 'kind', 'points'],
      perform: (scene, details) => act(scene, wound, { levels: 1, ...details }),
    },
    heal: {
      summary: 'Lets rounds pass for one fighter, who heals unaided or with points.',
      storyteller: true,
      takes: ['rounds', 'resting', 'points', 'kind'],
      offered: ({ actor }) => actor.sheet.health.damage > 0,
      perform: (scene, details) => act(scene, heal, details),
    },
    spend: {
      summary: 'Spends temporary points: to enter the fight, on a success or on a Proficiency.',
      takes: ['points'],
      offered: ({ actor: { sheet } }) => sheet.quickening.temporary > 1 && !sheet.roundsOut,
      perform: (scene, details) => act(scene, spend, { points: 1, ...details }),
    },
    'spend-willpower': {
      summary: 'Spends a point of Willpower on an automatic success, once a round.',
      oncePerRound: true,
      offered: ({ actor: { sheet } }) => willpowerLeft(sheet) > 0 && !isDown(sheet),
      perform(scene) {
        spendWillpower(scene, scene.actor);
        scene.ruling('G16', `${scene.actor.name} spends a point of Willpower on a success.`);
      },
    },
  },
  conditionOf: (sheet) => ({
    down: isDown(sheet),
    wounds: { ...sheet.health, condition: describeHealth(sheet.health) },
    stance: { roundsOut: sheet.roundsOut ?? 0, willpower: willpowerLeft(sheet) },
  }),
};

function isDown({ health, roundsOut }: GatheringSheet): boolean {
  return health.damage >= INCAPACITATED || !!roundsOut;
}

import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { act } from '../../duelling/table-moves.js';
import type { TableRules, TableScene } from '../../ruleset.js';
import { willpowerLeft } from './counters.js';
import { heal } from './healing.js';
import { countLevels, describeHealth, HEALING, healLevels, INCAPACITATED } from './health.js';
import type { GatheringOptions } from './options.js';
import { spend } from './powers.js';
import { collapse, describeEntry } from './quickening.js';
import type { GatheringSheet } from './sheet.js';
import { DUEL } from './tables.js';
import { passRounds } from './time.js';
import { spendWillpower } from './trait-roll.js';
import { wound, WOUND_NAMES } from './wounds.js';

export interface TableState {
  /** The latest round in which the fighter was wounded, or was healed by a move. */
  settledIn: number;
  /** The rounds since a level last healed unaided. */
  roundsUnhealed: number;
}

type Scene = TableScene<GatheringSheet, GatheringOptions, TableState>;

/** What a duel records if it is not refereed. */
export const atTheTable: TableRules<GatheringSheet, GatheringOptions, TableState> = {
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
      perform(scene, details) {
        act(scene, wound, { levels: 1, ...details });
        scene.state.settledIn = scene.round;
      },
    },
    heal: {
      summary: 'Lets rounds pass for one fighter, who heals unaided or with points.',
      storyteller: true,
      takes: ['rounds', 'resting', 'points', 'kind'],
      offered: ({ actor }) => actor.sheet.health.damage > 0,
      perform(scene, details) {
        act(scene, heal, details);
        scene.state.settledIn = scene.round;
      },
    },
    spend: {
      summary: 'Spends temporary points, on a success or on a Proficiency.',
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
  enter: payForEntry,
  endRound: healAtRoundEnd,
  conditionOf: (sheet) => ({
    down: isDown(sheet),
    wounds: { ...sheet.health, condition: describeHealth(sheet.health) },
    stance: { roundsOut: sheet.roundsOut ?? 0, willpower: willpowerLeft(sheet) },
  }),
};

/** G12: nobody pays with a last point, and an immortal who has none lies dead (G6). */
function payForEntry(scene: Scene): void {
  const { actor } = scene;
  const { quickening } = actor.sheet;
  if (quickening.temporary === 0 && actor.kind !== 'mortal') return collapse(scene, actor);
  if (quickening.temporary <= DUEL.entryCost || actor.sheet.roundsOut) return;
  scene.pay(actor, { rule: 'G12', pool: 'temporary', amount: DUEL.entryCost, reason: 'duel' });
  scene.ruling('G12', describeEntry(actor.name, quickening.temporary));
}

/** G7: a fighter who is down is at rest. The round of a wound or of `heal` is not counted. */
function healAtRoundEnd(scene: Scene): void {
  const { actor, state } = scene;
  const { health } = actor.sheet;
  if (actor.kind === 'mortal' || state.settledIn === scene.round) return;
  if (passRounds(scene, actor, 1) === 0 || countLevels(health, 'ordinary') === 0) return;
  state.roundsUnhealed = (state.roundsUnhealed ?? 0) + 1;
  if (!isDown(actor.sheet) && state.roundsUnhealed < HEALING.roundsPerLevelIfActive) return;
  state.roundsUnhealed = 0;
  healLevels(health, 'ordinary', 1);
  scene.step('G7', `${actor.name} heals a level, and is ${describeHealth(health)}.`);
}

function isDown({ health, roundsOut }: GatheringSheet): boolean {
  return health.damage >= INCAPACITATED || !!roundsOut;
}

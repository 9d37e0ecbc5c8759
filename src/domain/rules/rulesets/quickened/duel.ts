import { z } from 'zod';
import { act } from '../../duelling/table-moves.js';
import type { TableRules } from '../../ruleset.js';
import { INCAPACITATED } from '../world-of-darkness/health.js';
import type { QuickenedOptions } from './options.js';
import { boostedRating, MAX_DAMAGE, MAX_DOTS, PHYSICAL, type QuickenedSheet } from './sheet.js';
import { payFor, spend } from './spending.js';
import { heal } from './time.js';
import { wound } from './wounds.js';

const amount = z.int().min(1).max(MAX_DAMAGE).optional();

export const atTheTable: TableRules<QuickenedSheet, QuickenedOptions> = {
  rule: 'Q7',
  details: z.strictObject({
    levels: amount.describe('For wound: 1 unless stated.'),
    turns: amount.describe('For heal: 1 unless stated.'),
    points: amount.describe('For spend-to-heal: 1 unless stated.'),
    attribute: z.enum(PHYSICAL).optional().describe('For boost: the first below 10 unless stated.'),
  }),
  moves: {
    wound: {
      summary: 'Takes health levels from an opponent.',
      hostile: true,
      takes: ['levels'],
      perform: (scene, details) => act(scene, wound, details),
    },
    heal: {
      summary: 'Rests, and heals a level a turn.',
      storyteller: true,
      takes: ['turns'],
      offered: ({ actor }) => actor.sheet.health.damage > 0,
      perform: (scene, details) => act(scene, heal, { turns: 1, ...details }),
    },
    spend: {
      summary: 'Spends a temporary point on an automatic success, once a round.',
      oncePerRound: true,
      offered: ({ actor }) => canSpend(actor.sheet),
      // The table rolls the dice, so the success is not kept for a later roll.
      perform: (scene) =>
        payFor(scene, scene.actor, { use: 'success', points: 1 }, 'for 1 automatic success'),
    },
    'spend-to-heal': {
      summary: 'Spends temporary points, each of which heals a level at once.',
      takes: ['points'],
      offered: ({ actor: { sheet } }) => sheet.quickening.temporary > 0 && sheet.health.damage > 0,
      perform: (scene, details) => act(scene, spend, { use: 'heal', ...details }),
    },
    boost: {
      summary: 'Spends a temporary point on a physical dot for the scene, once a round.',
      oncePerRound: true,
      takes: ['attribute'],
      offered: ({ actor: { sheet } }) => canSpend(sheet) && firstBoostable(sheet) !== undefined,
      perform(scene, details) {
        const attribute = firstBoostable(scene.actor.sheet);
        act(scene, spend, { use: 'attribute', attribute, ...details });
      },
    },
    wake: {
      summary: 'Spends a temporary point to come to.',
      offered: ({ actor: { sheet } }) =>
        sheet.quickening.temporary > 0 && sheet.thisScene.unconscious,
      perform: (scene) => act(scene, spend, { use: 'wake' }),
    },
  },
  conditionOf: ({ health, thisScene }) => ({
    down: health.damage >= INCAPACITATED || thisScene.unconscious,
    wounds: { ...health },
    stance: { ...thisScene },
  }),
};

function canSpend({ quickening, thisScene }: QuickenedSheet): boolean {
  return quickening.temporary > 0 && !thisScene.unconscious;
}

function firstBoostable(sheet: QuickenedSheet): string | undefined {
  return PHYSICAL.find((name) => boostedRating(sheet, name) < MAX_DOTS);
}

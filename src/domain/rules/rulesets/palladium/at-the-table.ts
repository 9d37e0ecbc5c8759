import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { act } from '../../duelling/table-moves.js';
import type { TableRules } from '../../ruleset.js';
import { damageTaken, isDown } from './health.js';
import { isHandless } from './limbs.js';
import type { PalladiumOptions } from './options.js';
import { spend } from './powers.js';
import { hasPower } from './quickening.js';
import { heal } from './recovery.js';
import { LIMITS, type PalladiumSheet } from './sheet.js';
import { DAMAGE_TYPES, LIMBS } from './tables/health.js';
import { MELEE_SECONDS } from './tables/ongoing.js';
import { GREATER_HEALING_COST } from './tables/powers.js';
import { rest } from './time.js';
import { wound } from './wounds.js';

const details = z.strictObject({
  damage: z.int().min(1).max(LIMITS.damage).optional().describe('For wound; 1 if left out.'),
  source: z.enum(keysOf(DAMAGE_TYPES)).optional().describe('For wound; physical if left out.'),
  limb: z.enum(LIMBS).optional().describe('The limb that a wound severs, or that heal regrows.'),
  neck: z.boolean().optional().describe('The wound is to the neck, and so will scar.'),
  points: z.int().min(1).max(LIMITS.quickening).optional().describe('For spend; 1 if left out.'),
});

/** What a duel records while the table fights. A round is a melee. */
export const atTheTable: TableRules<PalladiumSheet, PalladiumOptions> = {
  rule: 'P7',
  details,
  moves: {
    wound: {
      summary: 'Deals damage to an opponent. A blow that would destroy the body only fells.',
      hostile: true,
      takes: ['damage', 'source', 'limb', 'neck'],
      perform: (scene, given) => act(scene, wound, { damage: 1, ...given, pulled: true }),
    },
    heal: {
      summary: heal.summary,
      takes: ['limb'],
      offered: ({ actor: { sheet } }) =>
        hasPower(sheet, 'greater-healing') &&
        sheet.quickening.permanent >= GREATER_HEALING_COST &&
        (damageTaken(sheet) > 0 || sheet.wounds.lostLimbs.length > 0) &&
        !isDown(sheet),
      perform: (scene, given) => act(scene, heal, given),
    },
    spend: {
      summary: 'Spends current Quickening on a power, whose effect the table applies.',
      takes: ['points'],
      offered: ({ actor: { sheet } }) => sheet.quickening.current > 0 && !isDown(sheet),
      perform: (scene, given) => act(scene, spend, { points: 1, ...given }),
    },
  },

  conditionOf: (sheet) => ({
    down: isDown(sheet),
    wounds: { hitPoints: sheet.hitPoints, sdc: sheet.sdc },
    stance: { lostLimbs: sheet.wounds.lostLimbs, ongoing: sheet.ongoing ?? [] },
  }),

  canBehead: ({ actor }) => !isHandless(actor.sheet.wounds.lostLimbs),

  endRound(scene) {
    const span = { from: (scene.round - 1) * MELEE_SECONDS, seconds: MELEE_SECONDS };
    if (scene.actor.kind === 'immortal') rest(scene, scene.actor, span);
  },
};

import { z } from 'zod';
import type { ConditionNames } from '../../duelling/describe-condition.js';
import { act } from '../../duelling/table-moves.js';
import type { TableRules } from '../../ruleset.js';
import { healingRate, INCAPACITATED, isDead, isDown, roundsDead, toWounds } from './health.js';
import type { DimnessOptions } from './options.js';
import { heal } from './recovery.js';
import { hasQuickening, MAX_DAMAGE, MAX_DOTS, MAX_POINTS, type DimnessSheet } from './sheet.js';
import { deriveVitae, spend } from './spending.js';
import { TIME } from './tables.js';
import { passTime, spanOfSeconds } from './time.js';
import { HOLY_GROUND_WARNING, wound } from './wounds.js';

const upTo = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();

export const CONDITION_NAMES: ConditionNames = {
  damage: { label: 'Health', lostOf: INCAPACITATED },
  holyGround: { label: 'Lost on holy ground' },
  rating: { label: 'Quickening rating' },
  points: { label: 'Quickening points' },
};

export const atTheTable: TableRules<DimnessSheet, DimnessOptions> = {
  rule: 'D9',
  details: z.strictObject({
    levels: upTo(MAX_DAMAGE).describe('For wound: 1 unless stated.'),
    aggravated: z.boolean().optional().describe('For wound.'),
    severed: z.boolean().optional().describe('For wound: it takes off a limb.'),
    rounds: upTo(MAX_DAMAGE).describe(
      'For heal: unless stated, one period of healing, or one round of death.',
    ),
    resting: z
      .boolean()
      .optional()
      .describe('For heal: unless stated, only if Incapacitated or dead.'),
    willpower: upTo(MAX_DOTS).describe('For spend: 1 unless stated.'),
    vitae: upTo(MAX_POINTS).describe('For spend-vitae: 1 unless stated.'),
  }),
  holyGround: { rule: 'D7', text: HOLY_GROUND_WARNING },
  moves: {
    wound: {
      summary: 'Takes health levels from an opponent.',
      hostile: true,
      takes: ['levels', 'aggravated', 'severed'],
      perform(scene, details, mover) {
        const byImmortal = hasQuickening(mover.actor.sheet);
        act(scene, wound, { levels: 1, ...details, onHolyGround: scene.holyGround, byImmortal });
      },
    },
    heal: {
      summary: 'Heals for some rounds of fighting or of rest.',
      storyteller: true,
      takes: ['rounds', 'resting'],
      offered({ actor: { sheet } }) {
        const { ordinary, aggravated } = toWounds(sheet.health);
        return hasQuickening(sheet) && (ordinary + aggravated > 0 || isDead(sheet));
      },
      perform(scene, details: { resting?: boolean }) {
        const { sheet } = scene.actor;
        const { resting = isDown(sheet) } = details;
        const isAggravated = toWounds(sheet.health).ordinary === 0;
        const rate = healingRate(sheet.quickening.rating, resting, isAggravated);
        act(scene, heal, { rounds: isDead(sheet) ? 1 : rate.rounds, resting, ...details });
      },
    },
    spend: {
      summary: 'Spends Willpower.',
      takes: ['willpower'],
      offered: ({ actor }) => actor.sheet.willpower.current > 0,
      perform: (scene, details) => act(scene, spend, { willpower: 1, ...details }),
    },
    'spend-vitae': {
      summary: 'Spends vitae.',
      takes: ['vitae'],
      offered: ({ actor }) => deriveVitae(actor.sheet).available > 0,
      perform: (scene, details) => act(scene, spend, { vitae: 1, ...details }),
    },
  },
  conditionOf: (sheet) => ({
    down: isDown(sheet),
    wounds: { ...sheet.health },
    stance: {
      willpower: sheet.willpower.current,
      vitae: deriveVitae(sheet).available,
      roundsDead: roundsDead(sheet, sheet.quickening.rating),
    },
  }),
  // The table says when the living heal, by the move `heal`.
  endRound(scene) {
    if (isDead(scene.actor.sheet))
      passTime(scene, scene.actor, spanOfSeconds(TIME.secondsPerRound));
  },
};

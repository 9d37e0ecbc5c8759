import { z } from 'zod';
import { act } from '../../duelling/table-moves.js';
import type { TableRules } from '../../ruleset.js';
import { healingRate, INCAPACITATED, roundsDead, toWounds } from './health.js';
import type { DimnessOptions } from './options.js';
import { MAX_DAMAGE, MAX_DOTS, MAX_POINTS, type DimnessSheet } from './sheet.js';
import { deriveVitae, spend } from './spending.js';
import { heal, wound } from './wounds.js';

const upTo = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();

export const atTheTable: TableRules<DimnessSheet, DimnessOptions> = {
  rule: 'D9',
  details: z.strictObject({
    levels: upTo(MAX_DAMAGE).describe('For wound: 1 unless stated.'),
    aggravated: z.boolean().optional().describe('For wound.'),
    severed: z.boolean().optional().describe('For wound: it takes off a limb.'),
    rounds: upTo(MAX_DAMAGE).describe('For heal: one period of healing unless stated.'),
    resting: z.boolean().optional().describe('For heal: unless stated, only if Incapacitated.'),
    willpower: upTo(MAX_DOTS).describe('For spend: 1 unless stated.'),
    vitae: upTo(MAX_POINTS).describe('For spend-vitae: 1 unless stated.'),
  }),
  holyGround: { rule: 'D7', text: 'On holy ground, every wound will heal at a level a year.' },
  moves: {
    wound: {
      summary: 'Takes health levels from an opponent.',
      hostile: true,
      takes: ['levels', 'aggravated', 'severed'],
      perform: (scene, details) =>
        act(scene, wound, { levels: 1, ...details, onHolyGround: scene.holyGround }),
    },
    heal: {
      summary: 'Heals what some rounds of fighting, or of rest, can heal.',
      storyteller: true,
      takes: ['rounds', 'resting'],
      offered({ actor }) {
        const { ordinary, aggravated } = toWounds(actor.sheet.health);
        return ordinary + aggravated > 0;
      },
      perform(scene, details: { resting?: boolean }) {
        const { health, quickening } = scene.actor.sheet;
        const { resting = health.damage >= INCAPACITATED } = details;
        const rate = healingRate(quickening.rating, resting, toWounds(health).ordinary === 0);
        const rounds = roundsDead(health.damage, quickening.rating) + rate.rounds;
        act(scene, heal, { rounds, resting, ...details });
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
    down: sheet.health.damage >= INCAPACITATED,
    wounds: { ...sheet.health },
    stance: { willpower: sheet.willpower.current, vitae: deriveVitae(sheet).available },
  }),
};

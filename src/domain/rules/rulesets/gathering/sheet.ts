import { z } from 'zod';
import { hints } from '../../sheets/hints.js';
import { HOST_ABILITIES } from '../../sheets/storyteller-creation.js';
import { attributesSchema, healthSchema, levelsField } from '../../sheets/storyteller.js';
import { nameField, traitsSchema } from '../../sheets/traits.js';
import { MAX_EXPERIENCE } from '../world-of-darkness/experience.js';
import {
  DUEL_POOLS,
  FLAWS,
  MAX_DOTS,
  MAX_SWORDS,
  MAX_TEMPORARY,
  MAX_WILLPOWER,
  MERITS,
  POWER_DEFAULTS,
} from './tables.js';

export const MAX_POWERS = 50;

export const dotsField = z.int().min(0).max(MAX_DOTS);
export const damageBonusField = z
  .int()
  .min(0)
  .max(20)
  .optional()
  .describe('Dice added to Strength for damage: 4 unless stated.');

export const willpowerField = z.int().min(0).max(MAX_WILLPOWER);
export const traitsField = traitsSchema(MAX_DOTS);
const roundsField = z.int().min(0).max(1_000_000);

export const swordSchema = z.strictObject({
  name: nameField,
  rating: dotsField
    .describe('Rolled in place of Melee with this blade. It starts at Melee + 1.')
    .meta(hints.dots(5)),
  capacity: dotsField.describe('How many points it can store. It starts at the rating.'),
  stored: dotsField.describe('How many points it stores. It starts full.'),
  damageBonus: damageBonusField,
  setAside: dotsField
    .optional()
    .describe('Kept by the rules: its share of the points, while its owner can hold none.')
    .meta(hints.inPlay()),
});

/** G15: what a Proficiency does. The rulebook's list is lost, so the Storyteller states it. */
export const powerRulesSchema = z
  .strictObject({
    duelPools: z
      .array(z.enum(DUEL_POOLS))
      .max(DUEL_POOLS.length)
      .describe(
        'The pools of a duel to which it adds dice. Sword is for attacks, parries and blocks.',
      ),
    traits: z.array(nameField).max(20).describe('The traits to whose rolls it adds dice.'),
    dicePerDot: z.int().min(1).max(5).describe(`${POWER_DEFAULTS.dicePerDot} unless stated.`),
    points: z
      .int()
      .min(0)
      .max(100)
      .describe(
        `The cost of a use: ${POWER_DEFAULTS.points} unless stated. At 0, it always works.`,
      ),
    rounds: roundsField
      .min(1)
      .describe(`How long a use lasts: ${POWER_DEFAULTS.rounds}, or 10 minutes, unless stated.`),
    throughSword: z.boolean().describe('It needs a sword whose capacity reaches its rating.'),
  })
  .partial();

const powerSchema = z.strictObject({
  name: nameField.describe('A Proficiency, or Quickening for the permanent rating.'),
  ...powerRulesSchema.shape,
  roundsLeft: roundsField.optional().describe('Kept by the rules: how long this use still lasts.'),
});

const POOLS = hints.pools(
  { title: 'Temporary Quickening', value: 'quickening.temporary', max: 'derived.temporaryLimit' },
  { title: 'Willpower', value: 'derived.willpowerLeft', max: 'willpower' },
);

const inputSchema = z
  .strictObject({
    attributes: attributesSchema.meta(hints.dots(5)),
    abilities: traitsField.meta({ ...hints.dots(5), ...hints.suggestions(HOST_ABILITIES) }),
    backgrounds: traitsField.meta(hints.dots(5)),
    proficiencies: traitsField.meta(hints.dots(5)),
    powers: z
      .array(powerSchema)
      .max(MAX_POWERS)
      .optional()
      .describe('What each Proficiency costs, and the dice that it adds.')
      .meta(hints.inPlay()),
    willpower: willpowerField.meta(hints.dots(10)),
    willpowerSpent: willpowerField
      .optional()
      .describe('Points of Willpower not yet regained.')
      .meta(hints.inPlay()),
    quickening: z.strictObject({
      permanent: z.int().min(0).max(1_000_000).meta(hints.dots(10)),
      temporary: z.int().min(0).max(MAX_TEMPORARY),
    }),
    // A sword's omitted fields are derived from Melee, so they cannot have fixed defaults.
    swords: z.array(swordSchema.partial()).max(MAX_SWORDS),
    merits: z.array(z.enum(MERITS.map(({ name }) => name))).max(MERITS.length),
    flaws: z.array(z.enum(FLAWS.map(({ name }) => name))).max(FLAWS.length),
    experience: z.int().min(0).max(MAX_EXPERIENCE).describe('Points not yet spent.'),
    daysToLongSleep: z
      .int()
      .min(0)
      .max(6)
      .describe('Days until a long sleep brings a second point again.')
      .meta(hints.inPlay()),
    health: healthSchema
      .extend({
        aggravated: levelsField.describe('How much of the damage is of supernatural origin.'),
        poison: levelsField.describe('How much of the damage came from something swallowed.'),
        headAndNeck: levelsField.describe('How much of the damage is to the head or neck.'),
      })
      .meta(hints.inPlay()),
    daysHealing: z
      .int()
      .min(0)
      .max(1000)
      .optional()
      .describe('Kept by the rules: the days so far towards healing the next slow level.')
      .meta(hints.inPlay()),
    roundsOut: roundsField
      .optional()
      .describe('How long the immortal still lies dead or unconscious. An hour has 1,200 rounds.')
      .meta(hints.inPlay()),
    nature: z.string().max(200),
    demeanor: z.string().max(200),
  })
  .meta(POOLS);

export type Sword = z.infer<typeof swordSchema>;
export type Power = z.infer<typeof powerSchema>;
export type InputSheet = z.infer<typeof inputSchema>;
export type GatheringSheet = Omit<InputSheet, 'swords'> & { swords: Sword[] };
export type Health = GatheringSheet['health'];

/** The cast is safe: `create` completes every sword, and `check` refuses an incomplete sword. */
export const sheetSchema = inputSchema as z.ZodObject & z.ZodType<GatheringSheet>;

import { z } from 'zod';
import { attributesSchema, healthSchema } from '../../sheets/storyteller.js';
import { nameField, traitsSchema } from '../../sheets/traits.js';
import { FLAWS, MAX_DOTS, MAX_SWORDS, MAX_TEMPORARY, MERITS } from './tables.js';

export const MAX_EXPERIENCE = 1_000_000;

export const dotsField = z.int().min(0).max(MAX_DOTS);
export const damageBonusField = z
  .int()
  .min(0)
  .max(20)
  .optional()
  .describe('Dice added to Strength for damage: 4 unless stated.');

export const traitsField = traitsSchema(MAX_DOTS);
const levelsField = healthSchema.shape.damage;

export const swordSchema = z.strictObject({
  name: nameField,
  rating: dotsField.describe('Rolled in place of Melee with this blade. It starts at Melee + 1.'),
  capacity: dotsField.describe('How many points it can store. It starts at the rating.'),
  stored: dotsField.describe('How many points it stores. It starts full.'),
  damageBonus: damageBonusField,
  setAside: dotsField
    .optional()
    .describe('Kept by the rules: its share of the points, while its owner can hold none.'),
});

const inputSchema = z.strictObject({
  attributes: attributesSchema,
  abilities: traitsField,
  backgrounds: traitsField,
  proficiencies: traitsField,
  willpower: z.int().min(0).max(15),
  quickening: z.strictObject({
    permanent: z.int().min(0).max(1_000_000),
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
    .describe('Days until a long sleep brings a second point again.'),
  health: healthSchema.extend({
    aggravated: levelsField.describe('How much of the damage is of supernatural origin.'),
    poison: levelsField.describe('How much of the damage came from something swallowed.'),
    headAndNeck: levelsField.describe('How much of the damage is to the head or neck.'),
  }),
  nature: z.string().max(200),
  demeanor: z.string().max(200),
});

export type Sword = z.infer<typeof swordSchema>;
export type InputSheet = z.infer<typeof inputSchema>;
export type GatheringSheet = Omit<InputSheet, 'swords'> & { swords: Sword[] };
export type Health = GatheringSheet['health'];

/** The cast is safe: `create` completes every sword, and `check` refuses an incomplete sword. */
export const sheetSchema = inputSchema as z.ZodObject & z.ZodType<GatheringSheet>;

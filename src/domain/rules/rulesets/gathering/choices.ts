import { z } from 'zod';
import { attributesSchema } from '../../sheets/storyteller.js';
import { nameField } from '../../sheets/traits.js';
import { experienceField, traitField } from './experience.js';
import { dotsField, traitsField } from './sheet.js';
import { swordField } from './swords.js';
import { MAX_SWORDS } from './tables.js';
import { GROUPS } from './traits.js';

const slug = z.string().min(1).max(200);

const purchaseSchema = z.strictObject({
  partner: slug.describe("The partner's slug."),
  group: z.enum(GROUPS),
  trait: traitField,
  experience: experienceField
    .optional()
    .describe('The full price of a Background or Proficiency dot, before it is halved.'),
});

export const choicesSchema = z.strictObject({
  traits: z
    .strictObject({
      attributes: attributesSchema.partial(),
      abilities: traitsField,
      backgrounds: traitsField,
      proficiencies: traitsField,
      willpower: dotsField,
      swords: z.array(z.strictObject({ name: swordField, rating: dotsField })).max(MAX_SWORDS),
    })
    .partial()
    .default({})
    .describe('G9: the dots that the victor gains, shaped like the sheet.'),
  purchases: z
    .array(purchaseSchema)
    .max(100)
    .default([])
    .describe('G10: the dots that the victor buys from partners, one an entry.'),
  losses: z
    .record(slug, z.array(nameField).max(20))
    .default({})
    .describe("G10: by partner's slug, the traits to lose first if their group is rolled."),
});

export type Choices = z.infer<typeof choicesSchema>;
export type Purchase = z.infer<typeof purchaseSchema>;

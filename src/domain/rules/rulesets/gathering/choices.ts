import { z } from 'zod';
import { slugField } from '../../action.js';
import { attributesSchema } from '../../sheets/storyteller.js';
import { nameField } from '../../sheets/traits.js';
import { experienceField, traitField } from './experience.js';
import { dotsField, traitsField } from './sheet.js';
import { swordField } from './swords.js';
import { MAX_SWORDS } from './tables.js';
import { GROUPS } from './traits.js';

const purchaseSchema = z.strictObject({
  partner: slugField,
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
    .describe('G9: the dots that the victor gains.'),
  purchases: z
    .array(purchaseSchema)
    .max(100)
    .default([])
    .describe('G10: the dots that the victor buys from partners, one an entry.'),
  losses: z
    .record(slugField, z.array(nameField).max(20))
    .default({})
    .describe('G10: for each partner, the traits to lose first if their group is rolled.'),
});

export type Choices = z.infer<typeof choicesSchema>;
export type Purchase = z.infer<typeof purchaseSchema>;

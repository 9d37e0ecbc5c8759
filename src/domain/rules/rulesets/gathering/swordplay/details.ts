import { z } from 'zod';
import { nameField } from '../../../sheets/traits.js';
import { paymentFields } from '../../world-of-darkness/dice.js';
import { diceField } from '../../world-of-darkness/swordplay/moves.js';
import { pointsField } from '../quickening.js';

export const detailsSchema = z
  .strictObject({
    dice: diceField,
    ...paymentFields,
    sword: nameField.describe('The sword to fight with, draw from or work a Proficiency through.'),
    points: pointsField.describe('The points to spend, or the most to draw.'),
    proficiency: nameField.describe('The Proficiency to use: the first by name if left out.'),
  })
  .partial();

export type Details = z.infer<typeof detailsSchema>;

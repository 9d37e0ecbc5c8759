import { z } from 'zod';
import { insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { listOf } from './sheet.js';

/** What the Storyteller may decide about a beheading. */
export const choicesSchema = z.strictObject({
  skills: listOf(nameField)
    .optional()
    .describe('P3: the skills that the victor buys a level of. Name one twice for two levels.'),
  insist: insistField,
  exposed: z
    .boolean()
    .optional()
    .describe(
      'P3: the partners and bystanders stand by something that conducts or explodes, so the Quickening harms those in its reach.',
    ),
});

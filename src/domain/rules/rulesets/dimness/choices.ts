import { z } from 'zod';
import { slugField } from '../../action.js';
import { nameField } from '../../sheets/traits.js';

const MAX_MAY_DIE = 100;

export const choicesSchema = z.strictObject({
  traits: z
    .array(nameField)
    .max(10)
    .default([])
    .describe("D5: the victim's traits of personality that a dark Quickening would pass on."),
  mayDie: z
    .array(slugField)
    .max(MAX_MAY_DIE)
    .default([])
    .describe('D6: the mortals whom the storm or the eruption can kill.'),
});

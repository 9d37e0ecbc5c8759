import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { BONDED_SWORD } from './tables.js';

export const optionsSchema = z.strictObject({
  bondedSword: z
    .enum(keysOf(BONDED_SWORD))
    .default('per-dot')
    .describe(
      'D10: with per-dot, each dot of rating adds 1 die of aggravated damage, 1 Strength when parrying and 2 to resist breaking. With triple, it adds 3 to the damage that the weapon deals and bears.',
    ),
});

export type DimnessOptions = z.infer<typeof optionsSchema>;

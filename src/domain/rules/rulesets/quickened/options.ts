import { z } from 'zod';

/** What the rulebook lets a Storyteller restrict. */
export const optionsSchema = z.strictObject({
  maxAgeDots: z
    .int()
    .min(0)
    .max(5)
    .default(5)
    .describe('Q2: the most dots of Age that a starting immortal may have. 0 bans the background.'),
  numina: z.boolean().default(true).describe('Q1: whether Numina can be bought.'),
  hedgeMagic: z.boolean().default(true).describe('Q1: whether hedge magic can be bought.'),
});

export type QuickenedOptions = z.infer<typeof optionsSchema>;

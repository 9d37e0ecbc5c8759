import { z } from 'zod';

export const optionsSchema = z.strictObject({
  skills: z
    .enum(['rcc', 'programs'])
    .default('rcc')
    .describe('P2: whether age brings R.C.C. skills or skill programs.'),
  lightDark: z.boolean().default(true).describe('P4: whether light and dark points pass on.'),
});

export type PalladiumOptions = z.infer<typeof optionsSchema>;

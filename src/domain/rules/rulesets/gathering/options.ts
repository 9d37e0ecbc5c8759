import { z } from 'zod';

export const optionsSchema = z.strictObject({
  abilityPoints: z
    .enum(['15/10/5', '20/15/5'])
    .default('15/10/5')
    .describe('G1: the dots for the three groups of abilities. The rulebook gives both budgets.'),
  quickeningAttribute: z
    .enum(['stamina', 'dexterity'])
    .default('stamina')
    .describe('G2: the fourth attribute in base Quickening. The rulebook gives both.'),
});

export type GatheringOptions = z.infer<typeof optionsSchema>;

export function abilityBudget({ abilityPoints }: GatheringOptions): number[] {
  return abilityPoints.split('/').map(Number);
}

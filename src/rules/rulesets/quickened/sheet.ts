import { z } from 'zod';
import type { Flaw } from '../../refusal.js';
import { attributesSchema, healthSchema } from '../../sheets/storyteller.js';
import { traitsSchema } from '../../sheets/traits.js';

const traits = traitsSchema(10);
const points = z.int().min(0).max(1_000_000);

export const sheetSchema = z.strictObject({
  attributes: attributesSchema,
  abilities: traits,
  backgrounds: traits,
  hedgeMagic: traits,
  numina: traits,
  willpower: z.strictObject({
    permanent: z.int().min(1).max(10),
    current: z.int().min(0).max(10),
  }),
  memory: z.int().min(0).max(10).describe('Sanity: 10 is stable, and at 0 the immortal fades.'),
  quickening: z.strictObject({ permanent: points, temporary: points }),
  health: healthSchema,
});

export type QuickenedSheet = z.infer<typeof sheetSchema>;

export function check({ willpower, quickening }: QuickenedSheet): Flaw[] {
  const flaws: Flaw[] = [];
  if (willpower.current > willpower.permanent) {
    const detail = `Current Willpower cannot exceed the permanent ${willpower.permanent}.`;
    flaws.push({ pointer: '/willpower/current', detail });
  }
  if (quickening.temporary > quickening.permanent) {
    const detail = `Temporary Quickening cannot exceed the permanent ${quickening.permanent}.`;
    flaws.push({ pointer: '/quickening/temporary', detail });
  }
  return flaws;
}

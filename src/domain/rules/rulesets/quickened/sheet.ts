import { z } from 'zod';
import type { Flaw } from '../../refusal.js';
import { hints } from '../../sheets/hints.js';
import { HOST_ABILITIES } from '../../sheets/storyteller-creation.js';
import { attributesSchema, healthSchema } from '../../sheets/storyteller.js';
import { traitsSchema } from '../../sheets/traits.js';
import { MAX_EXPERIENCE } from '../world-of-darkness/experience.js';
import { BACKGROUNDS } from './tables.js';

export const MAX_DOTS = 10;
export const MAX_MEMORY = 10;
export const MAX_POINTS = 1_000_000;
export const MAX_DAMAGE = 1000;

export const PHYSICAL = ['strength', 'dexterity', 'stamina'] as const;
export type Physical = (typeof PHYSICAL)[number];
export const POWERS = ['numina', 'hedgeMagic'] as const;

const traits = traitsSchema(MAX_DOTS);
const dots = z.int().min(0).max(MAX_DOTS);
const points = z.int().min(0).max(MAX_POINTS);

const POOLS = hints.pools(
  { title: 'Temporary Quickening', value: 'quickening.temporary', max: 'quickening.permanent' },
  { title: 'Willpower', value: 'willpower.current', max: 'willpower.permanent' },
);

export const sheetSchema = z
  .strictObject({
    attributes: attributesSchema.meta(hints.dots(5)),
    abilities: traits.meta({ ...hints.dots(5), ...hints.suggestions(HOST_ABILITIES) }),
    backgrounds: traits.meta({
      ...hints.dots(5),
      ...hints.suggestions(BACKGROUNDS.map(({ name }) => name)),
    }),
    hedgeMagic: traits.meta(hints.dots(5)),
    numina: traits.meta(hints.dots(5)),
    artifactDice: traits
      .optional()
      .describe('The dice that an Artifact adds to every roll of a trait, by its name.'),
    damageBonus: z
      .int()
      .min(0)
      .max(20)
      .optional()
      .describe(
        "The dice that the character's blade adds to Strength for damage: 4 unless stated.",
      ),
    willpower: z.strictObject({
      permanent: z.int().min(1).max(MAX_DOTS).meta(hints.dots(10)),
      current: dots,
    }),
    memory: z
      .int()
      .min(0)
      .max(MAX_MEMORY)
      .describe('Sanity: 10 is stable, and at 0 the immortal fades.')
      .meta(hints.dots(10)),
    quickening: z.strictObject({ permanent: points.meta(hints.dots(10)), temporary: points }),
    health: healthSchema.meta(hints.inPlay()),
    experience: z.int().min(0).max(MAX_EXPERIENCE).describe('Points not yet spent.'),
    thisScene: z
      .strictObject({
        unconscious: z.boolean(),
        boosts: z.strictObject({ strength: dots, dexterity: dots, stamina: dots }),
        successes: points.optional().describe('Bought with Quickening, for the next rolls.'),
      })
      .describe('What lasts until the scene ends: a knockout, and what Quickening has bought.')
      .meta(hints.inPlay()),
  })
  .meta(POOLS);

export type QuickenedSheet = z.infer<typeof sheetSchema>;

/** A physical attribute with the dots that Quickening has added for this scene. */
export function boostedRating(sheet: QuickenedSheet, name: Physical): number {
  return Math.min(sheet.attributes[name] + sheet.thisScene.boosts[name], MAX_DOTS);
}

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

import { z } from 'zod';
import { BEGINNING, END } from '../../../dates/point.js';
import { fromKeys, keysOf } from '../../../objects.js';
import { definersFor } from '../../action.js';
import type { WithSheet } from '../../actor.js';
import type { Flaw } from '../../refusal.js';
import type { Scene } from '../../ruleset.js';
import { hints } from '../../sheets/hints.js';
import { nameField, traitsSchema } from '../../sheets/traits.js';
import { ABILITIES, ADVANTAGES, DISADVANTAGES, POWERS, RAISED } from './tables.js';

export const MAX_ABILITY = 1000;
export const MAX_POINTS = 1_000_000;
export const MAX_SURVIVAL = 10_000;
export const MAX_LOST_LIMBS = 20;
export const MAX_YEARS_OLDER = 100_000;
export const MAX_FAILED_BONDS = 1000;
const MAX_ACTIVE_POWERS = 50;

const points = z.int().min(0).max(MAX_POINTS);
const survival = z.int().min(0).max(MAX_SURVIVAL);
export const scarredAbilityField = z.enum([
  'strength',
  'dexterity',
  'fitness',
  'intellect',
  'will',
]);

function uniqueKeysSchema<Slug extends string>(
  table: Readonly<Record<Slug, unknown>>,
): z.ZodType<Slug[]> {
  const slugs = keysOf(table);
  return z
    .array(z.enum(slugs))
    .max(slugs.length)
    .refine((list) => new Set(list).size === list.length, 'Each may be listed only once.');
}

const lostLimb = z.strictObject({
  name: nameField,
  points: survival.describe('The Survival Points that the stump has yet to heal.'),
  daysLeft: points.describe('Until it has grown back.'),
});

const activePower = z.strictObject({
  power: z.enum(keysOf(POWERS)),
  turns: points.describe('Until it runs out.'),
  raises: z.enum(RAISED).optional().describe('For the two Empower powers, like the bonus.'),
  bonus: points.optional(),
});

export type ActivePower = z.infer<typeof activePower>;

// A nullable field is optional too, because a merge patch clears a field by removing it.
const POOLS = hints.pools(
  { title: 'Quickening', value: 'quickening.current', max: 'quickening.max' },
  { title: 'Survival Points', value: 'survivalPoints.current', max: 'survivalPoints.max' },
);

export const sheetSchema = z
  .strictObject({
    abilities: z.strictObject(fromKeys(ABILITIES, () => z.int().min(1).max(MAX_ABILITY))),
    survivalPoints: z.strictObject({ max: survival, current: survival }),
    humanity: z.int().min(0).max(100).describe('How kind the immortal is. It affects no roll.'),
    skills: traitsSchema(MAX_ABILITY).describe('Each is a percentage.').meta(hints.unit('%')),
    quickening: z.strictObject({
      max: points.describe('How far Quickening regenerates.'),
      current: points.describe('It may exceed the maximum.'),
    }),
    advantages: uniqueKeysSchema(ADVANTAGES),
    disadvantages: uniqueKeysSchema(DISADVANTAGES),
    bodyScar: z
      .strictObject({ ability: scarredAbilityField, shows: z.boolean().default(false) })
      .nullable()
      .optional()
      .describe('Which ability a Body Scar has lowered, and whether people can see it.'),
    bondedWeapon: nameField.nullable().optional(),
    failedBonds: z
      .int()
      .min(0)
      .max(MAX_FAILED_BONDS)
      .describe('Failed tries at a first bond. Each adds a month of training.')
      .meta(hints.inPlay()),
    trainingDays: points
      .optional()
      .describe('What is left of the month after a failed first bond.')
      .meta(hints.inPlay()),
    personalitySwitched: z
      .boolean()
      .describe('Set by a light or dark Quickening.')
      .meta(hints.inPlay()),
    powerless: z
      .strictObject({
        hours: z.int().min(0).max(24).describe('How many are left.'),
        until: z
          .number()
          .min(BEGINNING)
          .max(END)
          .nullable()
          .optional()
          .describe('When they end by the calendar, as the number YYYYMMDDhhmmss.'),
      })
      .describe('The ban on powers that follows a ranged attack.')
      .meta(hints.inPlay()),
    injuries: z
      .strictObject({
        drained: z
          .strictObject(fromKeys(ABILITIES, () => z.int().min(0).max(MAX_ABILITY)))
          .describe('Ability points that are lost until they regenerate.'),
        lostLimbs: z.array(lostLimb).max(MAX_LOST_LIMBS),
        slowPoints: survival.describe('Lost Survival Points that heal at half speed.'),
        yearsOlder: z
          .int()
          .min(0)
          .max(MAX_YEARS_OLDER)
          .describe('Magical ageing still to reverse.'),
      })
      .meta(hints.inPlay()),
    activePowers: z.array(activePower).max(MAX_ACTIVE_POWERS).optional().meta(hints.inPlay()),
    fatigue: z
      .strictObject({ percent: points.optional(), turns: points.optional() })
      .optional()
      .describe('The penalty to all rolls after a Quickening, and how long it has to run.')
      .meta(hints.inPlay()),
    turnsUnconscious: points
      .optional()
      .describe('How long the immortal has lain with no Quickening.')
      .meta(hints.inPlay()),
  })
  .meta(POOLS);

export type NightlifeSheet = z.infer<typeof sheetSchema>;
export type NightlifeScene = Scene<NightlifeSheet>;
export type Character = WithSheet<NightlifeSheet>;

export const { action, question } = definersFor<NightlifeSheet>();

export const holyGroundField = z
  .boolean()
  .default(false)
  .describe('Whether this is on holy ground.');

/** N11: lying as if dead, or unconscious for lack of Quickening, which only an immortal needs. */
export function isDown({ survivalPoints, quickening }: NightlifeSheet, immortal: boolean): boolean {
  return survivalPoints.current === 0 || (immortal && quickening.current === 0);
}

export function check({ survivalPoints }: NightlifeSheet): Flaw[] {
  if (survivalPoints.current <= survivalPoints.max) return [];
  const detail = `Current Survival Points cannot exceed the maximum of ${survivalPoints.max}.`;
  return [{ pointer: '/survivalPoints/current', detail }];
}

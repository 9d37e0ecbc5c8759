import { z } from 'zod';
import { keysOf } from '../../../objects.js';
import { characterField } from '../../action.js';
import type { Actor } from '../../actor.js';
import { distanceField } from '../../distances.js';
import { insistField } from '../../sheets/near-miss.js';
import { nameField } from '../../sheets/traits.js';
import { mediumField } from './breath.js';
import type { Character, PalladiumScene } from './definers.js';
import { secondsLeft } from './ongoing.js';
import { upTo, type PalladiumSheet } from './sheet.js';
import { POWER_SLUGS, POWERS, RECOLLECTIONS, type PowerSlug } from './tables/powers.js';
import { MAX_PERCENT } from './tables/skills.js';

export const powerUseSchema = z.strictObject({
  power: z.enum(POWER_SLUGS),
  units: z
    .int()
    .min(1)
    .max(10_000)
    .default(1)
    .describe('How many points, melees, minutes or hours, for a power that is paid by the unit.'),
  target: characterField.optional().describe('For the powers that attack or heal another.'),
  distanceMeters: distanceField.optional().describe('To the target.'),
  psychic: z.boolean().default(false).describe('The target is psionic, and so saves more easily.'),
  medium: mediumField.describe('For Breath Without Air.'),
  empower: z.enum(['damage', 'sdc']).default('damage').describe('For Empower Weapon.'),
  restore: z.enum(['hit-points', 'sdc']).default('hit-points').describe('For Healing Touch.'),
  recall: z.enum(keysOf(RECOLLECTIONS)).default('memory').describe('For Quickening Memory.'),
  skill: nameField.optional().describe("The victim's skill that Quickening Memory calls up."),
  percent: upTo(MAX_PERCENT).optional().describe("The victim's percentage in that skill."),
  insist: insistField,
});

export type PowerUse = z.infer<typeof powerUseSchema>;

export interface PowerContext {
  readonly scene: PalladiumScene;
  readonly user: Character;
  readonly use: PowerUse;
  readonly target?: Actor<PalladiumSheet>;
}

/** The text of the step for a power's use. The other fields go into the verdict's effect. */
export interface PowerResult {
  readonly text: string;
  readonly ruling?: true;
  readonly [figure: string]: unknown;
}

/** The current Quickening that one use costs. */
export function costToUse(use: Pick<PowerUse, 'power' | 'units' | 'recall'>): number {
  if (use.power === 'quickening-memory') return RECOLLECTIONS[use.recall].fuel;
  const { fuel, unit } = POWERS[use.power];
  return unit ? fuel * use.units : fuel;
}

/** The time that the user spends beside a patient. */
export function secondsToUse({ power, units }: PowerUse): number {
  return power === 'increased-healing' ? units * 3600 : (POWERS[power].takesMinutes ?? 0) * 60;
}

export function secondsUntilUsable(sheet: PalladiumSheet, power: PowerSlug): number {
  const waits = power === 'mental-assault' || power === 'induce-pain';
  return waits ? secondsLeft(sheet, `${power}-wait`) : 0;
}

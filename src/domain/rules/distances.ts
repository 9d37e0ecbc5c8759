import { z } from 'zod';

/** More than twice around the world. */
export const MAX_METERS = 100_000_000;

export const distanceField = z.number().min(0).max(MAX_METERS);

// Both conversions multiply by whole tenths of a millimetre, since 0.9144 gives rounding errors.

export function metersInYards(yards: number): number {
  return (yards * 9144) / 10_000;
}

export function metersInFeet(feet: number): number {
  return (feet * 3048) / 10_000;
}

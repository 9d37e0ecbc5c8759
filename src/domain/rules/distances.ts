import { z } from 'zod';

/** More than twice around the world. */
export const MAX_METERS = 100_000_000;

export const distanceField = z.number().min(0).max(MAX_METERS);

// In whole tenths of a millimetre, since multiplying by 0.9144 leaves a tail of rounding error.

export function metersInYards(yards: number): number {
  return (yards * 9144) / 10_000;
}

export function metersInFeet(feet: number): number {
  return (feet * 3048) / 10_000;
}

import { sum } from 'es-toolkit/math';
import { z } from 'zod';
import { findKey, foldKey } from '../../json/json-object.js';

/** Name → dots. Names keep their spelling, and are looked up in any letter case. */
export type Traits = Record<string, number>;

export const MAX_TRAITS = 500;

/** The name of a trait, a weapon or any other item on a sheet. */
export const nameField = z.string().trim().min(1).max(100);

export function traitsSchema(maxDots: number): z.ZodType<Traits> {
  return z.record(nameField, z.int().min(0).max(maxDots)).superRefine((traits, context) => {
    const names = Object.keys(traits);
    if (names.length > MAX_TRAITS) {
      context.addIssue(`There may be at most ${MAX_TRAITS} traits.`);
    } else if (new Set(names.map(foldKey)).size < names.length) {
      context.addIssue('Two traits have the same name but for letter case.');
    }
  });
}

export function dotsIn(traits: Traits, name: string): number | undefined {
  const spelling = findKey(traits, name);
  return spelling === undefined ? undefined : traits[spelling];
}

export function withDots(traits: Traits, name: string, dots: number): Traits {
  return { ...traits, [findKey(traits, name) ?? name]: dots };
}

export function totalDots(traits: Traits): number {
  return sum(Object.values(traits));
}

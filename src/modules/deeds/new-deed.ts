import { randomBytes, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { annotationsOf } from '../../domain/annotations.js';
import { UNKNOWN_DATE } from '../../domain/dates/story-date.js';
import type { Facts } from '../../domain/rules/facts.js';
import { DEED_DEFAULTS, type Deed, charactersIn } from '../../domain/timeline/deed.js';

export function randomSeed(): string {
  return randomBytes(12).toString('base64url');
}

/** A deed with a new id and seed, and an unknown date. An import's batch sets `entry` later. */
export function newDeed<F extends Facts>(facts: F, entry = 0): Deed<F> {
  // Not starting with the spread keeps one hidden class for all deeds: see `placedDeed`.
  return {
    id: randomUUID(),
    entry,
    facts,
    date: UNKNOWN_DATE,
    ...DEED_DEFAULTS,
    seed: randomSeed(),
  };
}

/** Whether the two are the same deed but for their annotations, which no rule reads. */
export function isSameButForAnnotations(before: Deed, after: Deed): boolean {
  return isDeepStrictEqual({ ...before, ...annotationsOf(after) }, after);
}

/** Gives the deed a slug for each of its people. Slugs name its dice, so existing ones are kept. */
export function withDiceSlugs<D extends Deed>(deed: D, slugOf: (id: string) => string): D {
  const slugs = charactersIn(deed).map((id) => [id, deed.slugs[id] ?? slugOf(id)] as const);
  return { ...deed, slugs: Object.fromEntries(slugs) };
}

import type { ReferenceMap } from '../../core/references/reference-map.js';
import type { Viewer } from '../../core/visibility/viewer.js';
import type { JsonObject } from '../../domain/json/json-object.js';

/** The slug to put in place of each slug in a roll's name or in `choices`. */
export type SlugReplacements = ReadonlyMap<string, string>;

/**
 * A deed or a duel keeps the Storyteller's slug for each of its people as it was when they took
 * part, since it names their dice. It may be a secret, so other viewers read their own slug instead.
 */
export function toSlugReplacements(
  viewer: Viewer,
  people: ReferenceMap,
  diceSlugs: readonly (readonly [id: string, slug: string])[],
): SlugReplacements {
  if (viewer.seesAllRows) return new Map();
  return new Map(
    diceSlugs.map(([id, slug], index) => [slug, people.get(id)?.slug ?? `unknown-${index + 1}`]),
  );
}

/** A roll's name has at most one slug, after a colon: `attack:kane:2`. */
export function replaceSlugsInRolls(rolls: object, replacements: SlugReplacements): object {
  const rename = (name: string): string => {
    const parts = name.split(':');
    const at = indexOfSlug(parts, replacements);
    return parts.map((part, index) => (index === at ? replacements.get(part) : part)).join(':');
  };
  return Object.fromEntries(Object.entries(rolls).map(([name, roll]) => [rename(name), roll]));
}

/**
 * Whether a roll's name has a slug that is replaced. With the seed, a reader could test guesses at the
 * stored slug against the faces. Slugs that stay the same count too, or a missing seed would be a clue.
 */
export function hasSlugInRolls(rolls: object, replacements: SlugReplacements): boolean {
  return Object.keys(rolls).some((name) => indexOfSlug(name.split(':'), replacements) >= 0);
}

function indexOfSlug(parts: readonly string[], replacements: SlugReplacements): number {
  return parts.findIndex((part, index) => index > 0 && replacements.has(part));
}

/** A ruleset's `choices` may name a character by slug in any key or value. */
export function replaceSlugsInChoices(choices: object, replacements: SlugReplacements): object {
  const replace = (value: unknown): unknown => {
    if (typeof value === 'string') return replacements.get(value) ?? value;
    if (Array.isArray(value)) return value.map(replace);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map((entry) => entry.map(replace)));
  };
  // The outermost keys are the ruleset's own.
  return Object.fromEntries(Object.entries(choices).map(([key, value]) => [key, replace(value)]));
}

/** Leaves out each item of a list, and each key of an object, in `choices` that has one of the slugs. */
export function withoutSlugsInChoices(choices: JsonObject, slugs: readonly string[]): JsonObject {
  const isKept = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flat().every(isKept)
      : !slugs.some((slug) => slug === value);
  const entries = Object.entries(choices).flatMap(([key, value]): [string, unknown][] => {
    if (isKept(value)) return [[key, value]];
    if (typeof value !== 'object' || value === null) return [];
    const rest = Array.isArray(value)
      ? value.filter(isKept)
      : Object.fromEntries(Object.entries(value).filter(isKept));
    // An empty list would show that something was left out.
    return Object.keys(rest).length > 0 ? [[key, rest]] : [];
  });
  return Object.fromEntries(entries);
}

import { isExternalName } from './external-names.js';
import { foldText, normalizeUnicode } from './unicode.js';

/** Leaves room for the number that is added when two records have the same name. */
const MAX_DERIVED_LENGTH = 90;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** An id or a slug as it is stored, however it was typed. Another tool's id must be exact. */
export function normalizeReference(reference: string): string {
  return isExternalName(reference) ? reference : normalizeUnicode(reference.toLowerCase());
}

/** A slug for a name in any script. `fallback` serves for a name with no letters at all. */
export function slugify(name: string, fallback: string): string {
  // Fold again, since a removed character may have stood between a letter and its mark.
  const bare = foldText(foldText(name).replace(/['’\p{Default_Ignorable_Code_Point}]/gu, ''));
  const words = bare.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const slug = Array.from(words?.join('-') ?? fallback)
    .slice(0, MAX_DERIVED_LENGTH)
    .join('')
    .replace(/-$/, '');
  return isUuid(slug) ? `${fallback}-${slug}` : slug;
}

/** Whether the name has every word of the slug: `kurgan` is in "The Kurgan", and `kurgan-2` is not. */
export function wordsAreIn(slug: string, name: string): boolean {
  const wordsOf = (text: string): string[] => slugify(text, '').split('-');
  const words = wordsOf(name);
  return wordsOf(slug).every((word) => words.includes(word));
}

/** For the base `kane`: 1 for `kane`, 2 for `kane-2`, and undefined for a slug of any other form. */
export function slugNumber(slug: string, base: string): number | undefined {
  if (slug === base) return 1;
  const suffix = slug.startsWith(`${base}-`) ? slug.slice(base.length + 1) : '';
  return /^[1-9]\d*$/.test(suffix) ? Number(suffix) : undefined;
}

/** The start of an id, as a slug ends in it. */
export const ID_ENDING_LENGTH = 8;

/** Ends a slug in the start of an id, unless it does already: `kane` gives `kane-3f2a9c1e`. */
export function withIdEnding(slug: string, id: string): string {
  const ending = `-${id.slice(0, ID_ENDING_LENGTH)}`;
  if (slug.endsWith(ending)) return slug;
  return Array.from(slug).slice(0, MAX_DERIVED_LENGTH).join('').replace(/[-_]$/, '') + ending;
}

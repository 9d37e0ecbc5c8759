import { foldText, normalizeUnicode } from './unicode.js';

/** Leaves room for the number that is added when two records have the same name. */
const MAX_DERIVED_LENGTH = 90;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** An id or a slug as it is stored, however it was typed. */
export function normalizeReference(reference: string): string {
  return normalizeUnicode(reference.toLowerCase());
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

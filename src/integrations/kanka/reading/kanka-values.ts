import { z } from 'zod';

const VISIBLE_TO_ALL = 1;

// Kanka's PHP writes ids and flags as numbers, strings or booleans.
const digits = z.string().regex(/^\d{1,15}$/);
export const id = z.union([z.int(), digits.transform(Number)], 'Expected an id');
export const maybeId = id.nullish().transform((value) => value ?? undefined);
export const flag = z
  .literal([true, 1, '1', false, 0, '0'])
  .nullish()
  .transform((value) => Number(value) === 1);
export const text = z
  .string()
  .nullish()
  .transform((value) => (value ?? '').toWellFormed().replaceAll('\0', ''));
export const line = text.transform((value) => value.replace(/\p{Cc}+/gu, ' ').trim());
/** A line or a number as text. Anything else is blank. */
export const looseLine = z.union([z.number().transform(String), line]).catch('');

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const withPrivacy = z.object({
  id: maybeId,
  is_private: flag,
  visibility_id: id.nullable().default(VISIBLE_TO_ALL),
  /** Older exports have this field instead of `visibility_id`. */
  visibility: z.string().nullish(),
});

export function isPrivate(thing: Omit<z.output<typeof withPrivacy>, 'id'>): boolean {
  const { is_private, visibility_id, visibility } = thing;
  return is_private || visibility_id !== VISIBLE_TO_ALL || (visibility ?? 'all') !== 'all';
}

import { mapValues, omit } from 'es-toolkit';
import { z } from 'zod';
import { isJsonObject } from '../../json/json-object.js';

/** A sheet as entered: an object with fixed keys may omit any, while lists and maps are whole. */
export type Stated<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? string extends keyof T
      ? T
      : { readonly [Key in keyof T]?: Stated<T[Key]> }
    : T;

const cache = new WeakMap<z.ZodObject, z.ZodObject>();

/** The schema of `Stated<S>`, given the schema of `S`. */
export function toPartialSchema(whole: z.ZodObject): z.ZodObject {
  const toOptional = (field: z.ZodType): z.ZodType =>
    (field instanceof z.ZodObject ? toPartialSchema(field) : field).optional();
  const stated =
    cache.get(whole) ??
    z.strictObject(mapValues(whole.shape, toOptional)).meta(omit(whole.meta() ?? {}, ['id']));
  cache.set(whole, stated);
  return stated;
}

/** Adds the schema's defaults to the list items in a patch. An invalid list is left unchanged. */
export function withListDefaults(schema: unknown, patch: unknown): unknown {
  if (schema instanceof z.ZodArray) return schema.safeParse(patch).data ?? patch;
  if (!(schema instanceof z.ZodObject) || !isJsonObject(patch)) return patch;
  const fields = new Map(Object.entries(schema.shape));
  return Object.fromEntries(
    Object.entries(patch).map(([key, value]) => [key, withListDefaults(fields.get(key), value)]),
  );
}

import { z } from 'zod';
import { isJsonObject } from '../../json/json-object.js';

/** A sheet as typed in: objects with fixed keys may leave any out, while lists and maps are whole. */
export type Stated<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? string extends keyof T
      ? T
      : { readonly [Key in keyof T]?: Stated<T[Key]> }
    : T;

const cache = new WeakMap<z.ZodObject, z.ZodObject>();

export function statedSchema(whole: z.ZodObject): z.ZodObject {
  let stated = cache.get(whole);
  if (!stated) {
    const fields = Object.entries<z.ZodType>(whole.shape).map(([key, field]) => [
      key,
      (field instanceof z.ZodObject ? statedSchema(field) : field).optional(),
    ]);
    stated = z.strictObject(Object.fromEntries(fields) as z.ZodRawShape);
    cache.set(whole, stated);
  }
  return stated;
}

/** A patch to a sheet, with the defaults of its lists' items. What does not fit is left as it is. */
export function withListsFilled(schema: unknown, patch: unknown): unknown {
  if (schema instanceof z.ZodArray) return schema.safeParse(patch).data ?? patch;
  if (!(schema instanceof z.ZodObject) || !isJsonObject(patch)) return patch;
  const fields = new Map(Object.entries(schema.shape));
  return Object.fromEntries(
    Object.entries(patch).map(([key, value]) => [key, withListsFilled(fields.get(key), value)]),
  );
}

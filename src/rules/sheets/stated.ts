import { z } from 'zod';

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

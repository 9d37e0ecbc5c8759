import type { z } from 'zod';

/** In JSON Schema, a schema that was given an id with `.meta` would be only a `$ref`. */
export function withoutId(schema: z.ZodType): z.ZodType {
  return schema.clone(schema.def);
}

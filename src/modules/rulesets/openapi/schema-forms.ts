import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import {
  toSchemaPath,
  type JsonSchema,
  type NamedSchemas,
} from '../../../core/api/http/openapi-schemas.js';
import { toTypeName } from '../type-names.js';
import { withoutId } from '../without-id.js';

/** Rules that hold for what is entered. Play can take a sheet past them. */
const INPUT_RULES = [
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'minItems', 'maxItems', 'maxProperties'],
];

/** A schema, and the named schemas that it refers to. */
export interface Converted {
  readonly schema: JsonSchema;
  readonly referenced: NamedSchemas;
}

/** The schema of a request. `name` is what it will be called in the document. */
export function toRequestForm(name: string, source: z.ZodType): Converted {
  return convert(name, source, 'input', (schema) => {
    // Client generators make a field with a default a required one.
    if (schema.default === undefined) return;
    schema.description = `${schema.description ?? ''} Default: ${JSON.stringify(schema.default)}.`.trim();
    delete schema.default;
  });
}

/** The schema of a reply. If `mayHide`, any field may be one that is kept from players. */
export function toReplyForm(name: string, source: z.ZodType, mayHide: boolean): Converted {
  return convert(name, source, 'output', (schema) => {
    for (const keyword of [...INPUT_RULES, 'default']) delete schema[keyword];
    if (mayHide) delete schema.required;
  });
}

/** The schema of a merge patch, in which null removes any member. A list is stated whole. */
export function toPatchForm(schema: JsonSchema): JsonSchema {
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map(toPatchForm) };
  if (schema.type !== 'object') return schema;
  const { required: _required, properties, additionalProperties: values, ...rest } = schema;
  const orNull = (member: JsonSchema | boolean): JsonSchema | boolean =>
    typeof member === 'boolean' ? member : { anyOf: [toPatchForm(member), { type: 'null' }] };
  return {
    ...rest,
    ...(properties && { properties: mapValues(properties, orNull) }),
    ...(values !== undefined && { additionalProperties: orNull(values) }),
  };
}

/** Hints are for laying out a form. A client generator would name its types after a `title`. */
function removeHints(schema: JsonSchema): void {
  for (const keyword of Object.keys(schema))
    if (keyword === 'title' || keyword.startsWith('x-')) delete schema[keyword];
}

/** A recursive schema refers to its own `$defs`, which become named schemas of the document. */
function convert(
  name: string,
  source: z.ZodType,
  io: 'input' | 'output',
  adjust: (schema: JsonSchema) => void,
): Converted {
  const whole = z.toJSONSchema(withoutId(source), { io, override: ({ jsonSchema }) => {
    removeHints(jsonSchema);
    adjust(jsonSchema);
  } });
  const toName = (key = ''): string => toTypeName(name, key);
  const relinked = JSON.stringify(whole, (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? toSchemaPath(toName(value.split('/')[2])) : value,
  );
  const { $schema: _dialect, $defs = {}, ...schema } = JSON.parse(relinked) as JsonSchema;
  const referenced = Object.entries($defs).map(([key, one]) => [toName(key), one] as const);
  return { schema, referenced: Object.fromEntries(referenced) };
}

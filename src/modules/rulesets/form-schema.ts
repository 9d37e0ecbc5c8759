import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { isJsonObject, type JsonObject } from '../../domain/json/json-object.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';

export type Labels = NonNullable<Ruleset['labels']>;

const COMMON_LABELS: Labels = {
  insist: 'Keep my spelling',
  distanceMeters: 'Distance in metres',
  max: 'Maximum',
};

/** The keywords whose value is a schema, or a list of them. */
const SUBSCHEMAS = ['items', 'additionalProperties', 'propertyNames', 'anyOf', 'oneOf'];

export function labelsOf(ruleset: Ruleset): Labels {
  return { ...COMMON_LABELS, ...ruleset.labels };
}

/** The JSON Schema of an input, in which each labelled field has a `title`, and each choice its `x-labels`. */
export function toFormSchema(schema: z.ZodType, labels: Labels): object {
  const known = new Map(Object.entries(labels));
  return withLabels(z.toJSONSchema(schema, { io: 'input' }), known) as object;
}

function withLabels(schema: unknown, labels: Map<string, string>, key = ''): unknown {
  if (Array.isArray(schema)) return schema.map((one) => withLabels(one, labels));
  if (!isJsonObject(schema)) return schema;
  const values: unknown[] = Array.isArray(schema.enum) ? schema.enum : [];
  const labelled = [...labels].filter(([value]) => values.includes(value));
  return {
    ...(labels.has(key) && { title: labels.get(key) }),
    ...(labelled.length > 0 && { 'x-labels': Object.fromEntries(labelled) }),
    ...mapValues(schema, (value, keyword) => {
      if (keyword === 'properties')
        return mapValues(value as JsonObject, (field, name) => withLabels(field, labels, name));
      return SUBSCHEMAS.includes(keyword) ? withLabels(value, labels) : value;
    }),
  };
}

import type { Type } from '@nestjs/common';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { listOf, nested } from './containers.js';
import type { FieldType } from './property.js';

/**
 * A parameter that is a list of `{ name, value }`. A query string has each item as
 * `<parameter>.<name>=<value>`, or with the name in brackets, as generated clients write it.
 */
export function namedValues(model: Type<object>, maxItems: number): FieldType {
  const schema = { type: 'object', additionalProperties: { type: 'string' } };
  return {
    ...listOf(
      nested(() => model),
      maxItems,
    ),
    openapi: { ...schema, style: 'deepObject', explode: true } as ApiPropertyOptions,
    hasNames: true,
  };
}

/** The name within a query string's key, if the key is an item of this `namedValues` parameter. */
export function nameWithin(parameter: string, key: string): string | undefined {
  if (key.startsWith(`${parameter}.`)) return key.slice(parameter.length + 1);
  const isBracketed = key.startsWith(`${parameter}[`) && key.endsWith(']');
  return isBracketed ? key.slice(parameter.length + 1, -1) : undefined;
}

/** Gathers a `namedValues` parameter from a query string. A repeated key gives several items. */
export function collectNamedValues(
  parameter: string,
  query: Readonly<Record<string, unknown>>,
): object[] | undefined {
  const items = Object.entries(query).flatMap(([key, values]) => {
    const name = nameWithin(parameter, key);
    return name === undefined ? [] : [values].flat().map((value) => ({ name, value }));
  });
  return items.length > 0 ? items : undefined;
}

import type { Type } from '@nestjs/common';
import { getSchemaPath, type ApiPropertyOptions } from '@nestjs/swagger';
import * as is from 'class-validator';
import { GraphQLJSON } from 'graphql-type-json';
import { cloneJson } from '../../../domain/json/clone-json.js';
import { LIMITS } from '../../../platform/limits.js';
import type { FieldType } from './property.js';

/** An object whose shape a ruleset or the user defines. */
export const json: FieldType = {
  openapi: { type: Object, additionalProperties: true },
  graphql: () => GraphQLJSON,
  // GraphQL's object literals have no prototype, so they would not equal stored JSON unless copied.
  read: cloneJson,
  checks: (each) => [is.IsObject(each)],
};

/** An object with the user's own keys, whose values all pass `test`. */
export function dictionary(
  values: object,
  test: (value: unknown) => boolean,
  expected: string,
  { keys, keyLength }: { keys?: number; keyLength: number },
): FieldType {
  const validate = (sent: object): boolean => Object.values(sent).every(test);
  const message = `each value in $property must be ${expected}`;
  const fits = (sent: object): boolean => {
    const names = Object.keys(sent);
    return (
      names.length <= (keys ?? Infinity) && names.every((name) => is.maxLength(name, keyLength))
    );
  };
  const count = keys === undefined ? '' : `at most ${keys} `;
  const size = `$property may have ${count}names of at most ${keyLength} characters each`;
  return {
    ...json,
    openapi: { type: Object, additionalProperties: values, maxProperties: keys },
    checks: () => [
      is.IsObject(),
      is.ValidateBy({ name: 'size', validator: { validate: fits } }, { message: size }),
      is.ValidateBy({ name: 'values', validator: { validate } }, { message }),
    ],
  };
}

export const anyJson: FieldType = {
  openapi: {
    oneOf: [
      ...['string', 'number', 'boolean', 'object'].map((type) => ({ type })),
      { type: 'array', items: {} },
    ],
  },
  graphql: () => GraphQLJSON,
};

export function nested(model: () => Type<object>): FieldType {
  return { openapi: { type: () => model() }, graphql: model, model };
}

/** An object that may be shortened to the text of its one required field, `key`. */
export function nestedOrText(model: Type<object>, key: string): FieldType {
  return {
    ...nested(() => model),
    openapi: { oneOf: [{ type: 'string' }, { $ref: getSchemaPath(model) }] },
    // A number, such as a year, gets the error of the field that it was meant for.
    read: (sent) => (['string', 'number'].includes(typeof sent) ? { [key]: sent } : sent),
  };
}

export function listOf(item: FieldType, maxItems: number = LIMITS.listLength): FieldType {
  const { type, ...schema } = item.openapi;
  const limit = Number.isFinite(maxItems) && { maxItems };
  const items =
    typeof type === 'function' && type !== Object
      ? { type, isArray: true }
      : { type: 'array', items: { type: type === Object ? 'object' : type, ...schema } };
  return {
    openapi: { ...items, ...limit } as ApiPropertyOptions,
    graphql: () => [item.graphql() as object],
    middleware: item.middleware,
    item,
    checks: () => [
      is.IsArray(),
      is.ArrayMaxSize(maxItems),
      ...(item.checks?.({ each: true }) ?? []),
    ],
  };
}

/** A list in a reply, with no limit on its length. */
export function manyOf(item: FieldType): FieldType {
  return listOf(item, Infinity);
}

import type { Type } from '@nestjs/common';
import { Float, ID, Int, registerEnumType } from '@nestjs/graphql';
import { getSchemaPath, type ApiPropertyOptions } from '@nestjs/swagger';
import * as is from 'class-validator';
import { GraphQLJSON } from 'graphql-type-json';
import { cloneJson } from '../../../domain/json/clone-json.js';
import { LIMITS } from '../../../platform/limits.js';
import { VISIBILITIES } from '../../../domain/visibility.js';
import type { FieldType } from './property.js';

export function text(maxLength?: number): FieldType {
  return {
    openapi: { type: 'string', maxLength },
    graphql: () => String,
    checks: (each) => [is.IsString(each), ...(maxLength ? [is.MaxLength(maxLength, each)] : [])],
  };
}

/** One line of text that is not blank. Surrounding spaces are trimmed. */
export function line(maxLength: number = LIMITS.nameLength): FieldType {
  const base = text(maxLength);
  const message = '$property must be one line of text, and not blank';
  return {
    ...base,
    openapi: { ...base.openapi, minLength: 1 },
    read: (sent) => (typeof sent === 'string' ? sent.trim() : sent),
    checks: (each) => [
      ...(base.checks?.(each) ?? []),
      is.Matches(/^\P{Cc}+$/u, { ...each, message }),
    ],
  };
}

export const prose = text(LIMITS.proseLength);

export const uuid: FieldType = {
  openapi: { type: 'string', format: 'uuid' },
  graphql: () => ID,
  read: (sent) => (typeof sent === 'string' ? sent.toLowerCase() : sent),
  checks: (each) => [is.IsUUID('loose', each)],
};

export function integer(minimum?: number, maximum?: number): FieldType {
  return {
    openapi: { type: 'integer', minimum, maximum },
    graphql: () => Int,
    fromText: (sent) => (/^-?\d+$/.test(sent) ? Number(sent) : sent),
    checks: (each) => [is.IsInt(each), ...bounds(each, minimum, maximum)],
  };
}

/** A whole number that can outgrow GraphQL's 32-bit Int. */
export const largeInteger: FieldType = {
  ...integer(0, Number.MAX_SAFE_INTEGER),
  graphql: () => Float,
};

export function decimal(minimum?: number, maximum?: number): FieldType {
  return {
    openapi: { type: 'number', minimum, maximum },
    graphql: () => Float,
    checks: (each) => [
      is.IsNumber({}, { ...each, message: '$property must be a number' }),
      ...bounds(each, minimum, maximum),
    ],
  };
}

export const flag: FieldType = {
  openapi: { type: 'boolean' },
  graphql: () => Boolean,
  fromText: (sent) => (sent === 'true' || sent === 'false' ? sent === 'true' : sent),
  checks: (each) => [is.IsBoolean({ ...each, message: '$property must be true or false' })],
};

/** An enum. In GraphQL, `pre-immortal` is spelled `pre_immortal`, and `-date` is `date_desc`. */
export function choice(name: string, values: readonly string[]): FieldType {
  const toGraphqlName = (value: string): string =>
    value.replace(/^-(.*)/, '$1_desc').replaceAll('-', '_');
  const members = Object.fromEntries(values.map((value) => [toGraphqlName(value), value]));
  registerEnumType(members, { name });
  return {
    openapi: { type: 'string', enum: [...values] },
    graphql: () => members,
    checks: (each) => [is.IsIn(values, each)],
  };
}

export const visibility = choice('Visibility', VISIBILITIES);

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
  { keys, keyLength }: { keys: number; keyLength: number },
): FieldType {
  const validate = (sent: object): boolean => Object.values(sent).every(test);
  const message = `each value in $property must be ${expected}`;
  const fits = (sent: object): boolean => {
    const names = Object.keys(sent);
    return names.length <= keys && names.every((name) => is.maxLength(name, keyLength));
  };
  const size = `$property may have at most ${keys} names, of at most ${keyLength} characters each`;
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
    read: (sent) => (typeof sent === 'string' ? { [key]: sent } : sent),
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

function bounds(each: is.ValidationOptions, min?: number, max?: number): PropertyDecorator[] {
  return [
    ...(min === undefined ? [] : [is.Min(min, each)]),
    ...(max === undefined ? [] : [is.Max(max, each)]),
  ];
}

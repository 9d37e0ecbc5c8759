import type { Type } from '@nestjs/common';
import {
  createUnionType,
  Field,
  Float,
  Int,
  ObjectType,
  type MiddlewareContext,
} from '@nestjs/graphql';
import { memoize } from 'es-toolkit';
import { GraphQLJSON } from 'graphql-type-json';
import { z } from 'zod';
import type { Sheet } from '../../domain/rules/character-state.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';
import { isGraphqlName, toTypeName } from './type-names.js';
import { withoutId } from './without-id.js';

type Schema = z.core.JSONSchema.JSONSchema;
type GraphqlType = object | [GraphqlType];

const RULESET = Symbol('ruleset');
const MAX_INT = 2 ** 31 - 1;

// Nest keeps GraphQL's types for the whole process, so each is declared only once.
const sheetTypeOf = memoize(({ id, sheet }: Ruleset) =>
  declareObjectType(toTypeName(id, 'sheet'), z.toJSONSchema(withoutId(sheet))),
);

let sheetTypes: Type<object>[] = [];

export const TypedSheet = createUnionType({
  name: 'Sheet',
  types: () => sheetTypes,
  resolveType: (sheet: { [RULESET]: string }) => toTypeName(sheet[RULESET], 'sheet'),
});

/** Gives the next schema that Nest builds a type, such as `QuickenedSheet`, for each ruleset. */
export function declareSheetTypes(rulesets: readonly Ruleset[]): void {
  sheetTypes = rulesets.map((ruleset) => sheetTypeOf(ruleset));
}

/** Tags a sheet with its ruleset, from which the union resolves the sheet's GraphQL type. */
export function tagWithRuleset(ruleset: string, sheet: Sheet): object {
  return { ...sheet, [RULESET]: ruleset };
}

// Every field may be null, since a player is not shown all of every sheet.
function declareObjectType(name: string, { properties = {} }: Schema): Type<object> {
  @ObjectType(name)
  class Generated {}

  for (const [key, property] of Object.entries(properties as Record<string, Schema>)) {
    const schema = withoutNull(property);
    const type = toGraphqlType(toTypeName(name, key), schema);
    const middleware = isMap(schema) ? [mapToEntries] : [];
    const description = property.description ?? schema.description;
    Field(() => type, { nullable: true, description, middleware })(Generated.prototype, key);
  }
  return Generated;
}

/** What GraphQL has no type for, such as a union or a tuple, is JSON. */
function toGraphqlType(name: string, schema: Schema): GraphqlType {
  if (isMap(schema)) {
    const value = schema.additionalProperties as Schema;
    return [declareObjectType(`${name}Entry`, { properties: { name: { type: 'string' }, value } })];
  }
  switch (schema.type) {
    case 'object':
      return hasGraphqlFields(schema) ? declareObjectType(name, schema) : GraphQLJSON;
    case 'array':
      return isList(schema) ? [toGraphqlType(`${name}Item`, schema.items)] : GraphQLJSON;
    case 'integer':
      return (schema.maximum ?? Infinity) <= MAX_INT ? Int : Float;
    case 'number':
      return Float;
    case 'boolean':
      return Boolean;
    case 'string':
      return String;
    default:
      return GraphQLJSON;
  }
}

function hasGraphqlFields({ properties = {} }: Schema): boolean {
  const keys = Object.keys(properties);
  return keys.length > 0 && keys.every(isGraphqlName);
}

/** A tuple is no list, and nor is an array whose items may be null or of several types. */
function isList(schema: Schema): schema is Schema & { items: Schema } {
  return !schema.prefixItems && typeof (schema.items as Schema | undefined)?.type === 'string';
}

/** GraphQL has no map type, so a map such as name → dots becomes a list of `{ name, value }`. */
function isMap({ type, properties }: Schema): boolean {
  return type === 'object' && !properties;
}

async function mapToEntries(
  _context: MiddlewareContext,
  next: () => Promise<object | undefined>,
): Promise<object[] | undefined> {
  const map = await next();
  return map && Object.entries(map).map(([name, value]: [string, unknown]) => ({ name, value }));
}

function withoutNull(schema: Schema): Schema {
  const alternatives = Array.isArray(schema.type)
    ? schema.type.map((type: Schema['type']) => ({ ...schema, type }))
    : (schema.anyOf ?? []);
  const [only, ...others] = alternatives.filter(({ type }) => type !== 'null');
  return only && others.length === 0 ? only : schema;
}

import type { Type } from '@nestjs/common';
import {
  createUnionType,
  Field,
  Float,
  Int,
  ObjectType,
  type MiddlewareContext,
} from '@nestjs/graphql';
import { z } from 'zod';
import type { Sheet } from '../../domain/rules/character-state.js';
import type { Ruleset } from '../../domain/rules/ruleset.js';

type Schema = z.core.JSONSchema.JSONSchema;
type GraphqlType = object | [GraphqlType];

const RULESET = Symbol('ruleset');
const MAX_INT = 2 ** 31 - 1;

// Nest keeps GraphQL's types for the whole process, so each is declared only once.
const sheetTypes = new Map<string, Type<object>>();

export const TypedSheet = createUnionType({
  name: 'Sheet',
  types: () => [...sheetTypes.values()],
  resolveType: (sheet: { [RULESET]: string }) => sheetTypes.get(sheet[RULESET]),
});

/** Declares a GraphQL type, such as `QuickenedSheet`, from the schema of a ruleset's sheet. */
export function declareSheetType({ id, sheet }: Ruleset): void {
  if (!sheetTypes.has(id))
    sheetTypes.set(id, declareObjectType(`${pascalCase(id)}Sheet`, z.toJSONSchema(sheet)));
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
    const type = toGraphqlType(name + pascalCase(key), schema);
    const middleware = isMap(schema) ? [mapToEntries] : [];
    const description = property.description ?? schema.description;
    Field(() => type, { nullable: true, description, middleware })(Generated.prototype, key);
  }
  return Generated;
}

function toGraphqlType(name: string, schema: Schema): GraphqlType {
  if (isMap(schema)) {
    const value = schema.additionalProperties as Schema;
    return [declareObjectType(`${name}Entry`, { properties: { name: { type: 'string' }, value } })];
  }
  switch (schema.type) {
    case 'object':
      return declareObjectType(name, schema);
    case 'array':
      return [toGraphqlType(`${name}Item`, withoutNull(schema.items as Schema))];
    case 'integer':
      return (schema.maximum ?? Infinity) <= MAX_INT ? Int : Float;
    case 'number':
      return Float;
    case 'boolean':
      return Boolean;
    case 'string':
      return String;
    default:
      throw new Error(`${name} has a type that a sheet cannot have.`);
  }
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
  if (Array.isArray(schema.type))
    return { ...schema, type: schema.type.find((type) => type !== 'null') };
  return schema.anyOf?.find(({ type }) => type !== 'null') ?? schema;
}

function pascalCase(name: string): string {
  return name.replace(/(?:^|[^A-Za-z0-9]+)(.)/g, (_match, letter: string) => letter.toUpperCase());
}

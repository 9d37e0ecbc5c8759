import { IsIn } from 'class-validator';
import { GraphQLScalarType } from 'graphql';
import type { FieldType } from '../../core/api/fields/property.js';
import { flag } from '../../core/api/fields/types.js';
import { BREAKABLE_RULES } from '../deeds/deed-filter.js';

const VALUES = [true, false, ...BREAKABLE_RULES];

// A scalar, since a GraphQL enum cannot have `true` or `false`.
const SCALAR = new GraphQLScalarType({
  name: 'BreachFilter',
  description: `One of ${VALUES.map((value) => JSON.stringify(value)).join(', ')}.`,
});

/** A flag, or the code of a Rule. */
export const breachFilter: FieldType = {
  openapi: { type: 'string', enum: VALUES.map(String) },
  graphql: () => SCALAR,
  fromText: flag.fromText,
  checks: (each) => [IsIn(VALUES, each)],
};

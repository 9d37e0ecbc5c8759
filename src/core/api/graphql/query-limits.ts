import type { ApolloServerPlugin } from '@apollo/server';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  getNamedType,
  getNullableType,
  GraphQLError,
  isLeafType,
  isListType,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import {
  fieldExtensionsEstimator,
  getComplexity,
  type ComplexityEstimator,
} from 'graphql-query-complexity';
import { DEFAULT_PAGE_SIZE, LIMITS } from '../../../platform/limits.js';

/** How long a list that takes no `first`, such as a beheading's partners, is taken to be. */
const SHORT_LIST = 3;
export const ROOT_FIELD_COST = 500;

export const TOO_COSTLY = { code: 'query-too-costly', status: 400 } as const;

function tooCostly(message: string): GraphQLError {
  const extensions = { ...TOO_COSTLY, http: { status: 400 } };
  return new GraphQLError(message, { extensions });
}

export const depthLimit = maxDepthRule({
  n: LIMITS.graphqlDepth,
  flattenFragments: true,
  propagateOnRejection: false,
  onReject: [
    (context): void =>
      context?.reportError(
        tooCostly(`A query may nest ${LIMITS.graphqlDepth} fields deep at most.`),
      ),
  ],
}) as ValidationRule;

const byListSize: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  if (type.name.startsWith('__') || isLeafType(getNamedType(field.type))) return 1;
  const paged = field.args.some(({ name }) => name === 'first');
  const short = isListType(getNullableType(field.type)) && !type.name.endsWith('Connection');
  const first = (args as { first?: number | null }).first ?? DEFAULT_PAGE_SIZE;
  const size = paged ? Math.min(Math.max(first, 1), LIMITS.pageSize) : short ? SHORT_LIST : 1;
  const own = type.name === 'Query' || type.name === 'Mutation' ? ROOT_FIELD_COST : 1;
  return own + size * childComplexity;
};

/** A plugin and not a validation rule, since the cost depends on the variables. */
export const costLimit: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request: { variables } }) {
        // With no operation to run, Apollo refuses the request next.
        const excess = operation && excessOf(schema, document, operation, variables);
        return excess ? Promise.reject(excess) : Promise.resolve();
      },
    }),
};

/** Why the operation may not run, if its cost is too high or cannot be worked out. */
export function excessOf(
  schema: GraphQLSchema,
  query: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown> | undefined,
): GraphQLError | undefined {
  if (!schema.getRootType(operation.operation)) {
    return malformed(`There are no operations of the type ${operation.operation}.`);
  }
  try {
    const estimators = [fieldExtensionsEstimator(), byListSize];
    const operationName = operation.name?.value;
    const cost = getComplexity({ schema, query, operationName, variables, estimators });
    if (cost <= LIMITS.graphqlCost) return undefined;
    const limit = `This query costs ${cost}, and the limit is ${LIMITS.graphqlCost}`;
    return tooCostly(`${limit}. Ask for fewer with "first", or nest less.`);
  } catch (error) {
    // It gives up on variables that do not fit, and on fragments that multiply.
    const { message } = error as Error;
    if (!message.includes('number of nodes')) return malformed(message);
    return tooCostly('Its fragments multiply into too many fields.');
  }
}

function malformed(message: string): GraphQLError {
  return new GraphQLError(message, {
    extensions: { code: 'BAD_USER_INPUT', http: { status: 400 } },
  });
}

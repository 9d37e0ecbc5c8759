import type { ApolloServerPlugin } from '@apollo/server';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { clamp } from 'es-toolkit';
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

/** The assumed length of a list that takes no `first`, such as a beheading's partners. */
const SHORT_LIST_LENGTH = 3;
export const ROOT_FIELD_COST = 500;

export const TOO_COSTLY = { code: 'query-too-costly', status: 400 } as const;

function tooCostlyError(message: string): GraphQLError {
  const extensions = { ...TOO_COSTLY, http: { status: 400 } };
  return new GraphQLError(message, { extensions });
}

const TOO_DEEP = `A query may nest ${LIMITS.graphqlDepth} fields deep at most.`;

export const depthLimitRule = maxDepthRule({
  n: LIMITS.graphqlDepth,
  flattenFragments: true,
  propagateOnRejection: false,
  onReject: [(context): void => context?.reportError(tooCostlyError(TOO_DEEP))],
}) as ValidationRule;

const estimateByListSize: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  if (type.name.startsWith('__') || isLeafType(getNamedType(field.type))) return 1;
  const paged = field.args.some(({ name }) => name === 'first');
  const short = isListType(getNullableType(field.type)) && !type.name.endsWith('Connection');
  const first = (args as { first?: number | null }).first ?? DEFAULT_PAGE_SIZE;
  const unpagedSize = short ? SHORT_LIST_LENGTH : 1;
  const size = paged ? clamp(first, 1, LIMITS.pageSize) : unpagedSize;
  const ownCost = type.name === 'Query' || type.name === 'Mutation' ? ROOT_FIELD_COST : 1;
  return ownCost + size * childComplexity;
};

/** A plugin and not a validation rule, since the cost depends on the variables. */
export const costLimitPlugin: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, operation, request: { variables } }) {
        // If the document has no operation to run, Apollo refuses the request next.
        const error = operation && checkCost(schema, document, operation, variables);
        return error ? Promise.reject(error) : Promise.resolve();
      },
    }),
};

/** Returns an error if the operation's cost is too high or cannot be computed. */
export function checkCost(
  schema: GraphQLSchema,
  query: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown> | undefined,
): GraphQLError | undefined {
  if (!schema.getRootType(operation.operation)) {
    return badInputError(`There are no operations of the type ${operation.operation}.`);
  }
  try {
    const estimators = [fieldExtensionsEstimator(), estimateByListSize];
    const operationName = operation.name?.value;
    const cost = getComplexity({ schema, query, operationName, variables, estimators });
    if (cost <= LIMITS.graphqlCost) return undefined;
    const limit = `This query costs ${cost}, and the limit is ${LIMITS.graphqlCost}`;
    return tooCostlyError(`${limit}. Ask for fewer with "first", or nest less.`);
  } catch (error) {
    // `getComplexity` throws on invalid variables, and on fragments that expand to too many nodes.
    const { message } = error as Error;
    if (!message.includes('number of nodes')) return badInputError(message);
    return tooCostlyError('Its fragments multiply into too many fields.');
  }
}

function badInputError(message: string): GraphQLError {
  const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
  return new GraphQLError(message, { extensions });
}

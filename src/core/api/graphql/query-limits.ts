import type { ApolloServerPlugin } from '@apollo/server';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { clamp } from 'es-toolkit';
import {
  GraphQLError,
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

/** Prices what starts at once: the root fields. `ReplyBudget` counts what is nested as it loads. */
const estimateRootFields: ComplexityEstimator = ({ type, field, args, childComplexity }) => {
  const isRoot = type.name === 'Query' || type.name === 'Mutation';
  if (!isRoot || field.name.startsWith('__')) return 1 + childComplexity;
  const first = (args as { first?: number | null }).first ?? DEFAULT_PAGE_SIZE;
  const isPaged = field.args.some(({ name }) => name === 'first');
  return ROOT_FIELD_COST + (isPaged ? clamp(first, 1, LIMITS.pageSize) : 0) + childComplexity;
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
    const estimators = [fieldExtensionsEstimator(), estimateRootFields];
    const operationName = operation.name?.value;
    const cost = getComplexity({ schema, query, operationName, variables, estimators });
    if (cost <= LIMITS.graphqlCost) return undefined;
    const limit = `This query costs ${cost}, and the limit is ${LIMITS.graphqlCost}`;
    return tooCostlyError(`${limit}. Ask for fewer root fields in one request.`);
  } catch (error) {
    // `getComplexity` throws on invalid variables, and on fragments that expand to too many nodes.
    const { message } = error as Error;
    if (!message.includes('number of nodes')) return badInputError(message);
    return tooCostlyError('Its fragments multiply into too many fields.');
  }
}

export function badInputError(message: string): GraphQLError {
  const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
  return new GraphQLError(message, { extensions });
}

import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { LIMITS } from '../../../platform/limits.js';
import { toProblemBody } from '../problems/problem-body.js';
import { TOO_COSTLY } from './query-limits.js';

/** Gives a GraphQL error the same `code` and details that the REST error would have. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  const code = formatted.extensions?.code;
  // Apollo wraps a validation rule's error and replaces its code, so look at the original.
  const reported = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (reported instanceof GraphQLError && reported.extensions.code === TOO_COSTLY.code) {
    return { message: reported.message, extensions: TOO_COSTLY };
  }
  if (
    code === ApolloServerErrorCode.GRAPHQL_PARSE_FAILED &&
    formatted.message.endsWith('tokens. Parsing aborted.')
  ) {
    const message = `A query may have at most ${LIMITS.graphqlTokens} tokens.`;
    return { message, extensions: TOO_COSTLY };
  }
  if (cause instanceof GraphQLError && code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR) {
    return { ...formatted, extensions: { code: 'invalid-request', status: 400 } };
  }
  const { detail, ...extensions } = toProblemBody(cause);
  return { ...formatted, message: detail, extensions };
}

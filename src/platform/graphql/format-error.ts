import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { LIMITS } from '../limits.js';
import { problemBodyOf } from '../problems/problem-body.js';
import { tooCostly } from './query-limits.js';

/** Gives every error the `code`, and the details, that REST would. */
export function formatError(
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  const code = formatted.extensions?.code;
  if (code === 'query-too-costly') return formatted;
  if (code === ApolloServerErrorCode.GRAPHQL_PARSE_FAILED && formatted.message.includes('tokens')) {
    const { message } = tooCostly(`A query may have at most ${LIMITS.graphqlTokens} tokens.`);
    return { message, extensions: { code: 'query-too-costly', status: 400 } };
  }
  if (cause instanceof GraphQLError && code !== ApolloServerErrorCode.INTERNAL_SERVER_ERROR) {
    return { ...formatted, extensions: { code: 'invalid-request', status: 400 } };
  }
  const { detail, ...extensions } = problemBodyOf(cause);
  return { ...formatted, message: detail, extensions };
}

import {
  HeaderMap,
  type ApolloServerPlugin,
  type BaseContext,
  type GraphQLRequestListener,
  type GraphQLResponse,
} from '@apollo/server';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import { uniq } from 'es-toolkit';
import { OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { REVISION_HEADER } from '../http/revision-headers.js';
import { problemHeaders } from '../problems/problem-body.js';
import { PROBLEMS } from '../problems/problem.js';
import type { RequestContext } from './context.js';
import { executeOperation } from './execute-operation.js';
import { formatError } from './format-error.js';
import { badInputError } from './query-limits.js';

const listener: GraphQLRequestListener<BaseContext> = {
  didResolveOperation({ operation }) {
    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return Promise.resolve();
    return Promise.reject(badInputError('Send a subscription over a WebSocket, with graphql-ws.'));
  },

  async responseForOperation({ schema, document, operation, request, contextValue }) {
    // Apollo refuses a document that has no operation to run.
    if (!operation) return null;
    const { operationName, variables: variableValues } = request;
    const args = { schema, document, operationName, variableValues, contextValue };
    const { data, errors, extensions } = await executeOperation(args);
    const formatted = errors?.map((error) => {
      // `formatError` logs an unexpected error, with the id that this gives it.
      tagWithRequestId(error.originalError, (contextValue as RequestContext).req);
      const code = ApolloServerErrorCode.INTERNAL_SERVER_ERROR;
      return formatError({ ...error.toJSON(), extensions: { code } }, error);
    });
    const singleResult = { errors: formatted, data, extensions };
    return { http: toHttpHead(singleResult), body: { kind: 'single', singleResult } };
  },
};

/** Runs an operation that came over HTTP with `executeOperation`, in place of Apollo's own step. */
export const executionPlugin: ApolloServerPlugin = {
  requestDidStart: () => Promise.resolve(listener),
};

/** Sends an outage as a 503, for proxies and retrying clients. Other errors come with a 200. */
function toHttpHead({
  data,
  errors,
  extensions,
}: FormattedExecutionResult): GraphQLResponse['http'] {
  const headers = new HeaderMap();
  if (extensions?.revisions)
    headers.set(REVISION_HEADER, uniq(Object.values(extensions.revisions)).join(', '));
  if (!errors?.some((error) => error.extensions?.code === 'unavailable')) return { headers };
  for (const [name, value] of Object.entries(problemHeaders('unavailable')))
    headers.set(name, value);
  // Clients discard the body of a 503, so a reply with partial data keeps its 200.
  const isEmpty = Object.values(data ?? {}).every((field) => field === null);
  return { headers, status: isEmpty ? PROBLEMS.unavailable.status : undefined };
}

import { ApolloServerErrorCode } from '@apollo/server/errors';
import type { GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import {
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  parse,
  specifiedRules,
  subscribe,
  validate,
} from 'graphql';
import type { Context, ServerOptions } from 'graphql-ws';
import type { Extra } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';
import type { RequestContext } from './context.js';
import { executeOperation } from './execute-operation.js';
import { formatError } from './format-error.js';
import { depthLimitRule, checkCost } from './query-limits.js';
import type { RecordLoaders } from './record-loaders.js';

/** How long an unresponsive socket can delay a shutdown. */
const CLOSE_TIMEOUT_MS = 1000;

type Params = Record<string, unknown> | undefined;
type Socket = Context<Params, Extra>;

/** graphql-ws bypasses Apollo, so the same limits and error format are applied to it here. */
export function createWebSocketConfig(records: RecordLoaders): GraphQLWsSubscriptionsConfig {
  const settings = { noServer: true, maxPayload: LIMITS.bodyBytes, closeTimeout: CLOSE_TIMEOUT_MS };
  const options: ServerOptions<Params, Extra> = {
    context: (socket): RequestContext => ({ req: toRequest(socket), reply: undefined, records }),
    onSubscribe: (socket, _id, { query }) => checkOperationCount(socket) ?? checkSyntax(query),
    validate: (schema, document) => validate(schema, document, [...specifiedRules, depthLimitRule]),
    execute: withCostLimit(executeOperation),
    subscribe: withCostLimit(subscribe),
    onError: (_socket, _id, _payload, errors) => errors.map(formatSocketError),
    onNext: (_socket, _id, _payload, _args, { data, errors, extensions }) => ({
      data,
      extensions,
      errors: errors?.map(formatSocketError),
    }),
  };
  return { ...(options as GraphQLWsSubscriptionsConfig), server: new WebSocketServer(settings) };
}

/**
 * Builds the part of a request that the guard and handlers read. Each operation gets its own request, so that
 * each is authenticated and counted against the rate limit.
 */
function toRequest({ connectionParams = {}, extra: { request } }: Socket): FastifyRequest {
  const sent =
    connectionParams.Authorization ??
    connectionParams.authorization ??
    request.headers.authorization;
  // A value that is not a string is refused like any other invalid key.
  const authorization = sent === undefined || typeof sent === 'string' ? sent : '';
  const headers = { authorization, 'acting-for': request.headers['acting-for'] };
  const origin = { protocol: 'http', host: request.headers.host };
  const { socket } = request;
  return { headers, socket, ip: socket.remoteAddress, ...origin } as unknown as FastifyRequest;
}

/** `subscriptions` already includes the operation that is starting. */
function checkOperationCount({ subscriptions }: Socket): GraphQLError[] | undefined {
  if (Object.keys(subscriptions).length <= LIMITS.operationsOnSocket) return undefined;
  const detail = `A socket may run at most ${LIMITS.operationsOnSocket} operations at once.`;
  return [new GraphQLError(detail, { originalError: new Problem('limit-reached', detail) })];
}

// By default, graphql-ws closes the whole socket on a query that it cannot parse.
function checkSyntax(query: string): GraphQLError[] | undefined {
  try {
    parse(query, { maxTokens: LIMITS.graphqlTokens });
    return undefined;
  } catch (error) {
    const extensions = { code: ApolloServerErrorCode.GRAPHQL_PARSE_FAILED };
    return [new GraphQLError((error as Error).message, { extensions })];
  }
}

function withCostLimit<Result>(
  run: (args: ExecutionArgs) => Result,
): (args: ExecutionArgs) => Result | { errors: GraphQLError[] } {
  return (args) => {
    const { schema, document, operationName, variableValues } = args;
    const operation = getOperationAST(document, operationName);
    const error = operation && checkCost(schema, document, operation, variableValues ?? undefined);
    return error ? { errors: [error] } : run(args);
  };
}

// A subscription's error is wrapped with no path. Unwrapped, it is not mistaken for a bad query.
function formatSocketError(error: GraphQLError): GraphQLFormattedError {
  return formatError(error.toJSON(), error.originalError ?? error);
}

import { ApolloServerErrorCode } from '@apollo/server/errors';
import type { GraphQLWsSubscriptionsConfig } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import {
  execute,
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
import { contextOf } from './context.js';
import { formatError } from './format-error.js';
import { depthLimit, excessOf } from './query-limits.js';
import type { RecordLoaders } from './record-loaders.js';

/** How long a socket that does not answer can hold up a shutdown. */
const CLOSE_TIMEOUT_MS = 1000;

type Params = Record<string, unknown> | undefined;

/** graphql-ws runs beside Apollo and not through it, so it is given the same limits and errors here. */
export function overSockets(records: RecordLoaders): GraphQLWsSubscriptionsConfig {
  const settings = { noServer: true, maxPayload: LIMITS.bodyBytes, closeTimeout: CLOSE_TIMEOUT_MS };
  const options: ServerOptions<Params, Extra> = {
    context: (socket) => contextOf(records, requestOf(socket)),
    onSubscribe: (socket, _id, { query }) => excessOn(socket) ?? syntaxErrorsIn(query),
    validate: (schema, document) => validate(schema, document, [...specifiedRules, depthLimit]),
    execute: withinCost(execute),
    subscribe: withinCost(subscribe),
    onError: (_socket, _id, _payload, errors) => errors.map(formatted),
    onNext: (_socket, _id, _payload, _args, { data, errors }) => ({
      data,
      errors: errors?.map(formatted),
    }),
  };
  return { ...(options as GraphQLWsSubscriptionsConfig), server: new WebSocketServer(settings) };
}

/** As much of a request as the guards read. Each operation has its own, so each is checked and counted. */
function requestOf({
  connectionParams = {},
  extra: { request },
}: Context<Params, Extra>): FastifyRequest {
  const sent =
    connectionParams.Authorization ??
    connectionParams.authorization ??
    request.headers.authorization;
  // What is not text is refused like any other key that is not valid.
  const authorization = sent === undefined || typeof sent === 'string' ? sent : '';
  return { headers: { authorization }, ip: request.socket.remoteAddress } as FastifyRequest;
}

/** The operation that is starting is already among the socket's. */
function excessOn({ subscriptions }: Context<Params, Extra>): GraphQLError[] | undefined {
  if (Object.keys(subscriptions).length <= LIMITS.operationsOnSocket) return undefined;
  const detail = `A socket may run at most ${LIMITS.operationsOnSocket} operations at once.`;
  return [new GraphQLError(detail, { originalError: new Problem('limit-reached', detail) })];
}

// Left to itself, graphql-ws closes the whole socket on a query that it cannot parse.
function syntaxErrorsIn(query: string): GraphQLError[] | undefined {
  try {
    parse(query, { maxTokens: LIMITS.graphqlTokens });
    return undefined;
  } catch (error) {
    const extensions = { code: ApolloServerErrorCode.GRAPHQL_PARSE_FAILED };
    return [new GraphQLError((error as Error).message, { extensions })];
  }
}

function withinCost<Result>(
  run: (args: ExecutionArgs) => Result,
): (args: ExecutionArgs) => Result | { errors: GraphQLError[] } {
  return (args) => {
    const { schema, document, operationName, variableValues } = args;
    const operation = getOperationAST(document, operationName);
    const excess = operation && excessOf(schema, document, operation, variableValues ?? undefined);
    return excess ? { errors: [excess] } : run(args);
  };
}

// What a stream throws is wrapped with no path, and would be taken for a fault of the query.
function formatted(error: GraphQLError): GraphQLFormattedError {
  return formatError(error.toJSON(), error.originalError ?? error);
}

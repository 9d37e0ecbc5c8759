import type { ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext, type GqlContextType } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import { LIMITS } from '../../../platform/limits.js';
import type { GraphqlContext } from '../graphql/context.js';
import { Problem } from '../problems/problem.js';

type Values = Readonly<Record<string, unknown>>;

/** What a REST request and a GraphQL root field have in common. */
export interface OperationRequest {
  readonly request: FastifyRequest;
  /** Undefined for an operation over a WebSocket. */
  readonly reply: FastifyReply | undefined;
  readonly campaign: string | undefined;
  readonly parameters: Values;
  /** In a query string, every value is text. */
  readonly form: 'text' | 'typed';
  readonly ifMatch: string | undefined;
  readonly ifNoneMatch: string | undefined;
  readonly idempotencyKey: string | undefined;
  /** The request's content, which tells a retry from a different request with the same key. */
  readonly content: unknown;
}

type WriteHeaders = Pick<OperationRequest, 'ifMatch' | 'idempotencyKey'>;

export function toOperationRequest(context: ExecutionContext): OperationRequest {
  if (!isGraphql(context)) {
    const http = context.switchToHttp();
    const request =
      http.getRequest<FastifyRequest<{ Params: { campaign?: string }; Querystring: Values }>>();
    return {
      ...readWriteHeaders(request),
      request,
      reply: http.getResponse<FastifyReply>(),
      campaign: request.params.campaign,
      parameters: request.query,
      form: 'text',
      ifNoneMatch: request.headers['if-none-match'],
      content: [request.method, request.url, request.body],
    };
  }
  const graphql = GqlExecutionContext.create(context);
  const { req: request, reply } = graphql.getContext<GraphqlContext>();
  const info = graphql.getInfo<GraphQLResolveInfo>();
  const args =
    graphql.getArgs<
      Partial<Record<'campaign' | 'ifMatch' | 'ifNoneMatch' | 'idempotencyKey', string>>
    >();
  const { ifMatch, idempotencyKey } = readWriteHeaders(request);
  return {
    request,
    reply,
    campaign: args.campaign,
    parameters: args,
    form: 'typed',
    ifMatch: args.ifMatch ?? ifMatch,
    ifNoneMatch: args.ifNoneMatch,
    // One header covers all of a request's mutations, so each derives its own key from it.
    idempotencyKey:
      checkKeyLength(args.idempotencyKey) ??
      (idempotencyKey && `${idempotencyKey} ${info.path.key}`),
    content: [info.fieldName, args],
  };
}

export function isGraphql(context: ExecutionContext): boolean {
  return context.getType<GqlContextType>() === 'graphql';
}

function readWriteHeaders({ headers }: FastifyRequest): WriteHeaders {
  return {
    ifMatch: headers['if-match'],
    idempotencyKey: checkKeyLength(headers['idempotency-key']?.toString()),
  };
}

function checkKeyLength(key: string | undefined): string | undefined {
  if (!key || key.length <= LIMITS.idempotencyKeyLength) return key;
  const detail = `An idempotency key may have at most ${LIMITS.idempotencyKeyLength} characters.`;
  throw new Problem('invalid-request', detail);
}

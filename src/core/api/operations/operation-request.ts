import type { ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext, type GqlContextType } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import type { GraphqlContext } from '../graphql/context.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';

type Values = Readonly<Record<string, unknown>>;

/** A REST request or a GraphQL root field, in the terms that they share. */
export interface OperationRequest {
  readonly request: FastifyRequest;
  /** An operation over a socket has none. */
  readonly reply: FastifyReply | undefined;
  readonly campaign: string | undefined;
  readonly parameters: Values;
  /** In a query string, every value is text. */
  readonly form: 'text' | 'typed';
  readonly ifMatch: string | undefined;
  readonly idempotencyKey: string | undefined;
  /** What is asked, to tell a retry from another request. */
  readonly asked: unknown;
}

export function toOperationRequest(context: ExecutionContext): OperationRequest {
  if (!isGraphql(context)) {
    const http = context.switchToHttp();
    const request =
      http.getRequest<FastifyRequest<{ Params: { campaign?: string }; Querystring: Values }>>();
    return {
      ...headersOf(request),
      request,
      reply: http.getResponse<FastifyReply>(),
      campaign: request.params.campaign,
      parameters: request.query,
      form: 'text',
      asked: [request.method, request.url, request.body],
    };
  }
  const graphql = GqlExecutionContext.create(context);
  const { req: request, reply } = graphql.getContext<GraphqlContext>();
  const info = graphql.getInfo<GraphQLResolveInfo>();
  const args =
    graphql.getArgs<Partial<Record<'campaign' | 'ifMatch' | 'idempotencyKey', string>>>();
  const { ifMatch, idempotencyKey } = headersOf(request);
  return {
    request,
    reply,
    campaign: args.campaign,
    parameters: args,
    form: 'typed',
    ifMatch: args.ifMatch ?? ifMatch,
    // One header serves all the mutations of a request, so each gets a key of its own.
    idempotencyKey:
      withinLimit(args.idempotencyKey) ?? (idempotencyKey && `${idempotencyKey} ${info.path.key}`),
    asked: [info.fieldName, args],
  };
}

export function isGraphql(context: ExecutionContext): boolean {
  return context.getType<GqlContextType>() === 'graphql';
}

function headersOf({
  headers,
}: FastifyRequest): Pick<OperationRequest, 'ifMatch' | 'idempotencyKey'> {
  return {
    ifMatch: headers['if-match'],
    idempotencyKey: withinLimit(headers['idempotency-key']?.toString()),
  };
}

function withinLimit(key: string | undefined): string | undefined {
  if (!key || key.length <= LIMITS.idempotencyKeyLength) return key;
  const detail = `An idempotency key may have at most ${LIMITS.idempotencyKeyLength} characters.`;
  throw new Problem('invalid-request', detail);
}

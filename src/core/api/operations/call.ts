import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext, type GqlContextType } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';
import { rootKeyOf, type GraphqlContext } from '../graphql/context.js';
import { LIMITS } from '../../../platform/limits.js';
import { Problem } from '../problems/problem.js';

type Values = Readonly<Record<string, unknown>>;

/** A REST request or a GraphQL root field, in the terms that they share. */
export interface Call {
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

export function callOf(context: ExecutionContext): Call {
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

const restScopes = new WeakMap<FastifyRequest, object>();

export function keepScope(context: ExecutionContext, scope: object): void {
  if (isGraphql(context)) {
    const graphql = GqlExecutionContext.create(context);
    graphql.getContext<GraphqlContext>().scopes.set(rootKeyOf(graphql.getInfo()), scope);
  } else {
    restScopes.set(context.switchToHttp().getRequest(), scope);
  }
}

/** The `Scope`, or the `Caller`, that the guard made. A nested field gets that of its root. */
export function scopeOf(context: ExecutionContext): object | undefined {
  if (!isGraphql(context)) return restScopes.get(context.switchToHttp().getRequest());
  const graphql = GqlExecutionContext.create(context);
  return graphql.getContext<GraphqlContext>().scopes.get(rootKeyOf(graphql.getInfo()));
}

export const CurrentScope = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  scopeOf(context),
);

function isGraphql(context: ExecutionContext): boolean {
  return context.getType<GqlContextType>() === 'graphql';
}

function headersOf({ headers }: FastifyRequest): Pick<Call, 'ifMatch' | 'idempotencyKey'> {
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

import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import { rootKeyOf, type GraphqlContext } from '../graphql/context.js';
import { isGraphql } from './operation-request.js';

const restScopes = new WeakMap<FastifyRequest, object>();

export function setScope(context: ExecutionContext, scope: object): void {
  if (isGraphql(context)) {
    const graphql = GqlExecutionContext.create(context);
    graphql.getContext<GraphqlContext>().scopes.set(rootKeyOf(graphql.getInfo()), scope);
  } else {
    restScopes.set(context.switchToHttp().getRequest(), scope);
  }
}

/** Returns the `Scope` or `Caller` that the guard built. A nested field gets its root field's. */
export function getScope(context: ExecutionContext): object | undefined {
  if (!isGraphql(context)) return restScopes.get(context.switchToHttp().getRequest());
  const graphql = GqlExecutionContext.create(context);
  return graphql.getContext<GraphqlContext>().scopes.get(rootKeyOf(graphql.getInfo()));
}

export const CurrentScope = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  getScope(context),
);

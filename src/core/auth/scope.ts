import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import type { FastifyRequest } from 'fastify';
import type { Point } from '../../domain/dates/point.js';
import { startLoaders } from '../api/graphql/batched-loads.js';
import type { GraphqlContext } from '../api/graphql/context.js';
import { isGraphql } from '../api/operations/operation-request.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import type { CampaignTransaction, WriteContext } from '../event-store/write.js';
import type { Role } from '../visibility/roles.js';
import type { Viewer } from '../visibility/viewer.js';

export interface CampaignKey {
  readonly id: string;
  readonly campaignId: string;
  readonly role: Role;
  readonly characters: readonly string[];
}

/** Whom a valid key belongs to. */
export type KeyHolder = { readonly admin: true } | ({ readonly admin: false } & CampaignKey);

/** The context of a request that does not refer to a single campaign. */
export interface Caller extends WriteContext {
  readonly holder: KeyHolder | null;
}

/** The context that every service takes first: which campaign, who asks, and as of when. */
export interface Scope extends Caller {
  readonly campaign: CampaignEntity;
  readonly viewer: Viewer;
  /** Null for the end of all recorded time. */
  readonly asOf: Point | null;
}

export type WriteScope = Scope & CampaignTransaction;

const restScopes = new WeakMap<FastifyRequest, object>();

export function setScope(context: ExecutionContext, scope: object): void {
  if (isGraphql(context)) {
    const root = GqlExecutionContext.create(context).getContext<GraphqlContext>();
    root.scope = scope;
    if (root.budget) startLoaders(scope, root.budget);
  } else {
    restScopes.set(context.switchToHttp().getRequest(), scope);
  }
}

/** Returns the `Scope` or `Caller` that the guard built. A nested field gets its root field's. */
export function getScope(context: ExecutionContext): object | undefined {
  if (!isGraphql(context)) return restScopes.get(context.switchToHttp().getRequest());
  return GqlExecutionContext.create(context).getContext<GraphqlContext>().scope;
}

export const CurrentScope = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  getScope(context),
);

import { randomUUID } from 'node:crypto';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import { compact } from 'es-toolkit';
import type { FastifyRequest } from 'fastify';
import type { Point } from '../../domain/dates/point.js';
import { isUuid } from '../../domain/text/slugs.js';
import { startLoaders } from '../api/graphql/batched-loads.js';
import type { GraphqlContext } from '../api/graphql/context.js';
import { isGraphql } from '../api/operations/operation-request.js';
import { Problem } from '../api/problems/problem.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import type { CampaignTransaction, WriteContext } from '../event-store/write.js';
import type { Role } from '../visibility/roles.js';
import type { Viewer } from '../visibility/viewer.js';

export interface CampaignKey {
  readonly id: string;
  readonly campaignId: string;
  readonly name: string;
  readonly role: Role;
  readonly characters: readonly string[];
  readonly expiresAt: Date | null;
}

/** A tenant's key, whose `id` is the tenant's. It is to no single campaign. */
export interface TenantKey {
  readonly id: string;
  readonly campaignId: null;
  readonly name: string;
  readonly role: 'tenant';
  readonly characters: readonly string[];
}

/**
 * Whom a valid key belongs to. `hash` is that of its secret, by which a stream checks it again. The
 * service's own work is the admin's, and has none.
 */
export type KeyHolder =
  | { readonly admin: true; readonly hash?: string }
  | ({ readonly admin: false; readonly hash: string } & (CampaignKey | TenantKey));

/** A campaign's row with its owner, which together decide what a key is in it. */
export interface OwnedCampaign extends CampaignEntity {
  readonly tenantId: string | null;
}

/** The context of a request that does not refer to a single campaign. */
export interface Caller extends WriteContext {
  readonly holder: KeyHolder | null;
}

/** The context that every service takes first: which campaign, who asks, and as of when. */
export interface Scope extends Caller {
  readonly campaign: CampaignEntity;
  readonly viewer: Viewer;
  /** Set if the request's `as` chose the viewer: a visibility, or a character's id. */
  readonly as?: string;
  /** Null for the end of all recorded time. */
  readonly asOf: Point | null;
}

export type WriteScope = Scope & CampaignTransaction;

const restScopes = new WeakMap<FastifyRequest, object>();

export function setScope(context: ExecutionContext, scope: Caller | Scope): void {
  if (isGraphql(context)) {
    const graphql = GqlExecutionContext.create(context);
    const root = graphql.getContext<GraphqlContext>();
    root.scope = scope;
    root.view = describeView(scope);
    if (root.budget) startLoaders(scope, root.budget);
  } else {
    restScopes.set(context.switchToHttp().getRequest(), scope);
  }
}

/** The id of the character whom the request's `as` names, if it names one. */
export function characterReadAs({ as }: Pick<Scope, 'as'>): string | undefined {
  return as !== undefined && isUuid(as) ? as : undefined;
}

/** Refuses a reader. One who has no key, or who reads as the public, is asked for a key. */
export function accessDenied(
  { holder, as }: Pick<Scope, 'holder' | 'as'>,
  detail: string,
): Problem {
  return new Problem(holder && as !== 'public' ? 'forbidden' : 'unauthorized', detail);
}

function describeView({ campaign, viewer, as, asOf, write }: Caller & Partial<Scope>): string {
  return compact([
    // Campaigns that were restored from one archive share their records' ids.
    campaign?.id,
    viewer?.role,
    // A player reads the sheets of the key's own characters.
    viewer?.ownCharacters.length && (characterReadAs({ as }) ?? write.author),
    typeof asOf === 'number' && `asOf=${asOf}`,
    write.dryRun && `dryRun=${randomUUID()}`,
  ]).join(':');
}

/** Returns the `Scope` or `Caller` that the guard built. A nested field gets its root field's. */
export function getScope(context: ExecutionContext): object | undefined {
  if (!isGraphql(context)) return restScopes.get(context.switchToHttp().getRequest());
  return GqlExecutionContext.create(context).getContext<GraphqlContext>().scope;
}

export const CurrentScope = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  getScope(context),
);

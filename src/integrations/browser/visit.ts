import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { pick, pickBy } from 'es-toolkit';
import type { FastifyRequest } from 'fastify';
import { knownParameters } from '../../core/api/operations/common-parameters.js';
import { Policy } from '../../core/api/operations/policy.js';
import { getScope, type Caller, type Scope } from '../../core/auth/scope.js';
import { keyStateOf, type KeyState } from './http/key-cookie.js';
import { Links, type Query } from './links.js';

/** What every page shows of the request for it. */
export interface Visit {
  /** Goes before every address on the page. */
  readonly basePath: string;
  /** The page's own address, with the base path. */
  readonly path: string;
  readonly query: Query;
  readonly key: KeyState;
}

export interface CampaignVisit extends Visit {
  readonly scope: Scope;
  readonly links: Links;
}

export function visitOf(request: FastifyRequest): Visit {
  const { basePath } = request.server;
  const [path = '/'] = request.url.split('?');
  const query = pickBy(request.query as Query, (value) => typeof value === 'string');
  return { basePath, path: basePath + path, query, key: keyStateOf(request) };
}

export function visitTo(scope: Scope, visit: Visit): CampaignVisit {
  const asOf = scope.asOf === null ? undefined : visit.query.asOf;
  return { ...visit, scope, links: new Links(visit.basePath, scope.campaign.slug, asOf) };
}

/** A `CampaignVisit` where the route is about a campaign, and otherwise a `Visit`. */
export const CurrentVisit = createParamDecorator((_data: unknown, context: ExecutionContext) => {
  const sent = visitOf(context.switchToHttp().getRequest());
  // What the page does not take stays out of its links and forms.
  const policy = new Reflector().get(Policy, context.getHandler());
  const names = knownParameters(context, policy, Object.keys(sent.query));
  const visit = { ...sent, query: pick(sent.query, names) };
  const scope = getScope(context) as Caller | Scope;
  return 'campaign' in scope ? visitTo(scope, visit) : visit;
});

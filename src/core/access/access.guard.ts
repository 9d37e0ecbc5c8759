import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { Db } from '../../platform/database/db.js';
import { assertStorable } from '../api/fields/storable.js';
import { readActingFor } from '../api/http/revision-headers.js';
import { parseCommonParameters } from '../api/operations/common-parameters.js';
import { toOperationRequest, type OperationRequest } from '../api/operations/operation-request.js';
import { isAboutCampaign, Policy, type Audience } from '../api/operations/policy.js';
import { Problem } from '../api/problems/problem.js';
import { Authenticator, toAuthorId, toSignature, bearerKeyOf } from '../auth/authenticator.js';
import { CampaignLookupRepository } from '../auth/campaign-lookup.repository.js';
import { createScope } from '../auth/campaign-scope.js';
import { KeyCookie } from '../auth/key-cookie.js';
import { accessDenied, setScope, type Caller, type KeyHolder, type Scope } from '../auth/scope.js';
import { readStreamToken, StreamTokens, type StreamGrant } from '../auth/stream-tokens.js';
import { ReferenceResolver } from '../references/reference-resolver.js';
import { isInAudience, isInServiceAudience } from '../visibility/key-access.js';
import { readAs } from '../visibility/read-as.js';
import { assertFitsInBatch, findBatchScope, joinBatch } from './batch-scope.js';
import { RateLimiter } from './rate-limiter.js';
import { ReadCache } from './read-cache.js';

/** The keys besides a Storyteller's or the admin's that an audience admits, as an error message names them. */
const OTHER_KEYS: Partial<Record<Audience, string>> = {
  tenants: "a tenant's key or ",
  keys: "player's, a Watcher's or a ",
  players: "player's or a ",
  watchers: "Watcher's or a ",
};

const INVALID_KEY = 'The key is not valid, or has expired. Send "Authorization: Bearer <key>".';
const SIGNED_OUT = 'Your key has expired or was revoked, so you have been signed out.';
const INVALID_TOKEN =
  'The token is not valid for this campaign, or has expired. Ask for a new one.';

/** Authenticates a request, enforces its operation's policy, and builds the handler's scope. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly deedKinds: DeedKindRegistry,
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
    private readonly cookie: KeyCookie,
    private readonly streamTokens: StreamTokens,
    private readonly rateLimiter: RateLimiter,
    private readonly campaigns: CampaignLookupRepository,
    private readonly references: ReferenceResolver,
    private readonly cache: ReadCache,
    private readonly db: Db,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const policy = this.reflector.get<Policy | undefined>(Policy, context.getHandler());
    if (!policy) throw new Error(`${context.getHandler().name} does not say who may call it.`);
    const operation = toOperationRequest(context);
    if (!policy.cached) this.cache.markUncacheable(operation.request);
    const batch = findBatchScope(context);
    if (batch) {
      setScope(context, await this.admitToBatch(context, operation, policy, batch));
      return true;
    }
    const { holder, as: tokenAs } = await this.identify(operation, policy);
    const { as = tokenAs, asOf, dryRun } = parseCommonParameters(context, operation, policy);
    const caller = { db: this.db, holder, write: toWriteOptions(operation, holder, dryRun) };
    if (isAboutCampaign(policy)) {
      assertStorable(operation.campaign, ['campaign']);
      const { campaign = '' } = operation;
      const found = await this.campaigns.find(campaign);
      const deleted = policy.includesDeleted
        ? await this.campaigns.findDeleted(campaign, holder)
        : undefined;
      const own = await createScope(
        this.deedKinds,
        deleted ?? found?.campaign,
        caller,
        campaign,
        asOf?.end,
      );
      const scope = as === undefined ? own : await readAs(this.references, own, as);
      assertInAudience(scope, policy);
      // The cache checks a campaign by its id or whole slug, and so cannot check a short name.
      if (found?.campaign.id !== scope.campaign.id) this.cache.markUncacheable(operation.request);
      if (policy.cached) this.cache.markCacheable(operation.request, campaign, found, holder);
      setScope(context, scope);
    } else {
      if (!isInServiceAudience(holder, policy.allow))
        throw accessDenied(caller, `This needs ${OTHER_KEYS[policy.allow] ?? ''}the admin key.`);
      setScope(context, caller);
    }
    return true;
  }

  /** Finds who calls, and counts the request. A key or token that is sent must be valid. */
  private async identify(operation: OperationRequest, policy: Policy): Promise<StreamGrant> {
    const { request, reply, campaign = '' } = operation;
    const token = policy.streamToken ? readStreamToken(operation) : undefined;
    const caller =
      token === undefined
        ? { holder: await this.authenticate(request, policy) }
        : await this.streamTokens.findGrant(campaign, token);
    if (!policy.unmetered) await this.rateLimiter.count(request, reply, caller.holder);
    if (caller.holder) return caller;
    if (token !== undefined) throw new Problem('unauthorized', INVALID_TOKEN);
    if (request.headers.authorization === undefined) return caller;
    if (!reply || !this.cookie.isUsedBy(request)) throw new Problem('unauthorized', INVALID_KEY);
    if (await this.cookie.dropUnlessRestorable(reply))
      throw new Problem('unauthorized', SIGNED_OUT);
    return caller;
  }

  private authenticate(request: FastifyRequest, policy: Policy): Promise<KeyHolder | null> {
    return policy.includesDeleted
      ? this.authenticator.authenticateEvenIfDeleted(request)
      : this.authenticator.authenticate(request);
  }

  /** The batch was authenticated and counted. A query outside its transaction would miss its writes. */
  private async admitToBatch(
    context: ExecutionContext,
    operation: OperationRequest,
    policy: Policy,
    batch: Scope,
  ): Promise<Scope> {
    assertFitsInBatch(policy);
    const { dryRun } = parseCommonParameters(context, operation, policy);
    const write = toWriteOptions(operation, batch.holder, dryRun);
    const scope = await joinBatch(batch, operation.campaign ?? '', write);
    assertInAudience(scope, policy);
    return scope;
  }
}

function assertInAudience(scope: Scope, { allow }: Policy): void {
  if (isInAudience(scope.viewer, allow)) return;
  const otherKeys = OTHER_KEYS[allow] ?? '';
  throw accessDenied(scope, `This needs a ${otherKeys}Storyteller's key to this campaign.`);
}

function toWriteOptions(
  operation: OperationRequest,
  holder: KeyHolder | null,
  dryRun?: boolean,
): Caller['write'] {
  const { ifMatch, ifNoneMatch, idempotencyKey, request, content } = operation;
  // The body is not validated yet, and JSON.stringify would overflow on deep nesting.
  if (idempotencyKey)
    assertStorable(operation.form === 'typed' ? operation.parameters : request.body);
  const idempotency = idempotencyKey
    ? { secret: `${bearerKeyOf(request)} ${idempotencyKey}`, request: JSON.stringify(content) }
    : undefined;
  if (!holder) return { author: 'guest', idempotency };
  const signature = toSignature(holder, readActingFor(request));
  return {
    author: toAuthorId(holder),
    signature,
    receipt: {},
    dryRun,
    ifMatch,
    ifNoneMatch,
    idempotency,
  };
}

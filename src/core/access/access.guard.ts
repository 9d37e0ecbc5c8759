import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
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
import { accessDenied, setScope, type Caller, type KeyHolder, type Scope } from '../auth/scope.js';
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

/** Authenticates a request, enforces its operation's policy, and builds the handler's scope. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly deedKinds: DeedKindRegistry,
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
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
    const holder = await (policy.includesDeleted
      ? this.authenticator.authenticateEvenIfDeleted(operation.request)
      : this.authenticator.authenticate(operation.request));
    if (!policy.unmetered) await this.rateLimiter.count(operation.request, operation.reply, holder);
    if (!holder && operation.request.headers.authorization !== undefined) {
      const detail = 'The key is not valid. Send "Authorization: Bearer <key>".';
      throw new Problem('unauthorized', detail);
    }

    const { as, asOf, dryRun } = parseCommonParameters(context, operation, policy);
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
  if (!holder) return { author: 'guest' };
  // The body is not validated yet, and JSON.stringify would overflow on deep nesting.
  if (idempotencyKey)
    assertStorable(operation.form === 'typed' ? operation.parameters : request.body);
  const idempotency = idempotencyKey
    ? { secret: `${bearerKeyOf(request)} ${idempotencyKey}`, request: JSON.stringify(content) }
    : undefined;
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

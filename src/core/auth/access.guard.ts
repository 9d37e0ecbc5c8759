import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Db } from '../../platform/database/db.js';
import { assertStorable } from '../api/fields/storable.js';
import { Problem } from '../api/problems/problem.js';
import { Authenticator, toAuthorId, keyIn } from './authenticator.js';
import { toOperationRequest, type OperationRequest } from '../api/operations/operation-request.js';
import { setScope } from '../api/operations/current-scope.js';
import { readCommonParameters } from '../api/operations/common-parameters.js';
import { isAboutCampaign, Policy, type Audience } from '../api/operations/policy.js';
import { CampaignFinder } from './campaign-finder.js';
import { scopeIn } from './campaign-scope.js';
import { RateLimit } from './rate-limit.js';
import { ReadCache } from './read-cache.js';
import type { Caller, KeyHolder, Scope } from './scope.js';

/** Checks an operation's policy, and makes the scope that its handler gets. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
    private readonly rateLimit: RateLimit,
    private readonly campaigns: CampaignFinder,
    private readonly cache: ReadCache,
    private readonly db: Db,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const policy = this.reflector.get<Policy | undefined>(Policy, context.getHandler());
    if (!policy) throw new Error(`${context.getHandler().name} does not say who may call it.`);
    const call = toOperationRequest(context);
    if (!policy.cached) this.cache.forbid(call.request);
    const holder = await this.authenticator.authenticate(call.request);
    if (!policy.unmetered) await this.rateLimit.count(call.request, call.reply, holder);
    if (!holder && call.request.headers.authorization !== undefined) {
      throw new Problem(
        'unauthorized',
        'The key is not valid. Send "Authorization: Bearer <key>".',
      );
    }

    const { asOf, dryRun } = readCommonParameters(context, call, policy);
    const caller = { db: this.db, holder, write: writeOptionsOf(call, holder, dryRun) };
    if (isAboutCampaign(policy)) {
      assertStorable(call.campaign, ['campaign']);
      const { campaign = '' } = call;
      const found = await this.campaigns.find(campaign);
      const scope = scopeIn(found?.campaign, caller, campaign, asOf?.end);
      assertAdmitted(policy.allow, scope);
      if (policy.cached) this.cache.allow(call.request, campaign, found, holder);
      setScope(context, scope);
    } else {
      if (policy.allow === 'admin' && !holder?.admin) throw refusal(caller, 'the admin key');
      setScope(context, caller);
    }
    return true;
  }
}

function assertAdmitted(audience: Audience, scope: Scope): void {
  const { readsMechanics, role } = scope.viewer;
  const others: Partial<Record<Audience, boolean>> = {
    readers: true,
    mechanics: readsMechanics,
    players: role === 'player',
    watchers: role === 'watcher',
  };
  if (role === 'storyteller' || others[audience]) return;
  throw refusal(scope, `a ${BESIDE_STORYTELLER[audience] ?? ''}Storyteller's key to this campaign`);
}

const BESIDE_STORYTELLER: Partial<Record<Audience, string>> = {
  players: "player's or a ",
  watchers: "Watcher's or a ",
};

function refusal({ holder }: Caller, needed: string): Problem {
  return new Problem(holder ? 'forbidden' : 'unauthorized', `This needs ${needed}.`);
}

function writeOptionsOf(
  call: OperationRequest,
  holder: KeyHolder | null,
  dryRun?: boolean,
): Caller['write'] {
  const { ifMatch, idempotencyKey, request, asked } = call;
  if (!holder) return { author: 'guest' };
  // A body is not checked yet, and one that nests without end could not be written out.
  if (idempotencyKey) assertStorable(request.body);
  const idempotency = idempotencyKey
    ? { secret: `${keyIn(request)} ${idempotencyKey}`, request: JSON.stringify(asked) }
    : undefined;
  return { author: toAuthorId(holder), dryRun, ifMatch, idempotency };
}

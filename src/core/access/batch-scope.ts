import type { ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import { normalizeReference } from '../../domain/text/slugs.js';
import { internalContextOf } from '../../platform/internal-requests.js';
import type { AtomicMutation, GraphqlContext } from '../api/graphql/context.js';
import { isGraphql } from '../api/operations/operation-request.js';
import type { Policy } from '../api/operations/policy.js';
import { Problem } from '../api/problems/problem.js';
import { loadCampaignScope } from '../auth/campaign-scope.js';
import type { Scope } from '../auth/scope.js';
import type { WriteOptions } from '../event-store/write.js';

/** The scope of the batch that an operation belongs to, whose `db` is the batch's transaction. */
export function findBatchScope(context: ExecutionContext): Scope | undefined {
  if (!isGraphql(context))
    return internalContextOf(context.switchToHttp().getRequest()) as Scope | undefined;
  const { atomic } = GqlExecutionContext.create(context).getContext<GraphqlContext>();
  return atomic?.scope ? scopeOfAtomic(atomic) : undefined;
}

/** The batch's scope in an `@atomic` mutation that has opened its transaction. */
export function scopeOfAtomic({ scope, hasLaterOperations }: AtomicMutation): Scope {
  const batch = scope as Scope;
  return { ...batch, write: { ...batch.write, hasLaterOperations } };
}

export function assertFitsInBatch({ batchable, dryRun }: Policy): void {
  if (batchable ?? dryRun) return;
  const detail =
    "This cannot be part of a batch, which takes only changes to the campaign's content, settings and keys, and no files. Send it alone.";
  throw new Problem('invalid-request', detail);
}

/**
 * Builds the scope of one operation of a batch. It has the batch's key and transaction, and the
 * campaign as the earlier operations left it.
 */
export async function joinBatch(
  batch: Scope,
  campaign: string,
  { dryRun, ifMatch, ifNoneMatch, idempotency }: WriteOptions,
): Promise<Scope> {
  if (dryRun) {
    const detail = 'Only a whole batch can be a dry run.';
    throw Problem.ofField('invalid-request', '/dryRun', detail);
  }
  const write = { ...batch.write, ifMatch, ifNoneMatch, idempotency };
  const scope = await loadCampaignScope(batch.viewer.kinds, { ...batch, write }, batch.campaign.id);
  const { id, slug } = scope.campaign;
  if ([id, slug, batch.campaign.slug].includes(normalizeReference(campaign))) return scope;
  // The name may still be the campaign's short name.
  if ((await loadCampaignScope(batch.viewer.kinds, batch, campaign)).campaign.id === id)
    return scope;
  throw new Problem('invalid-request', `A batch writes to one campaign, which here is "${slug}".`);
}

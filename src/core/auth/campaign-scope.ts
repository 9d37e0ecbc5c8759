import { omit } from 'es-toolkit';
import type { Point } from '../../domain/dates/point.js';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import { Problem } from '../api/problems/problem.js';
import { createViewer } from '../visibility/key-access.js';
import { findByShortName, findCampaign } from './campaign-lookup.repository.js';
import type { Caller, OwnedCampaign, Scope } from './scope.js';

/** Loads a campaign and builds the caller's scope in it. */
export async function loadCampaignScope(
  kinds: DeedKindRegistry,
  caller: Caller,
  idOrSlug: string,
  asOf: Point | null = null,
): Promise<Scope> {
  return createScope(kinds, await findCampaign(caller.db, idOrSlug), caller, idOrSlug, asOf);
}

/**
 * Builds the caller's scope in `found`, the campaign that has this id or slug, or else in the one that
 * has it as its short name. A campaign that is closed to the caller seems not to exist.
 */
export async function createScope(
  kinds: DeedKindRegistry,
  found: OwnedCampaign | undefined,
  caller: Caller,
  idOrSlug: string,
  asOf: Point | null = null,
): Promise<Scope> {
  const enter = (campaign: OwnedCampaign | undefined): Scope | undefined => {
    const viewer = campaign && createViewer(kinds, campaign, caller.holder);
    return viewer ? { ...caller, campaign: omit(campaign, ['tenantId']), viewer, asOf } : undefined;
  };
  const scope = enter(found) ?? enter(await findByShortName(caller.db, idOrSlug, caller.holder));
  if (scope) return scope;
  if (caller.holder) throw Problem.notFound('campaign', idOrSlug);
  throw new Problem('unauthorized', `There is no public campaign "${idOrSlug}". Send a key.`);
}

/** Runs several reads against one consistent snapshot of the campaign. */
export function inSnapshot<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  const { kinds } = scope.viewer;
  return scope.db.snapshot(async (db) => {
    const { campaign } = await loadCampaignScope(kinds, { ...scope, db }, scope.campaign.id);
    return work({ ...scope, db, campaign });
  });
}

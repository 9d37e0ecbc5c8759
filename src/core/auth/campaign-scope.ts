import sql from 'sql-template-tag';
import type { Point } from '../../domain/dates/point.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import { hasIdOrSlug } from '../references/slugs.sql.js';
import { Problem } from '../api/problems/problem.js';
import type { Caller, KeyHolder, Scope } from './scope.js';
import { Viewer } from '../visibility/viewer.js';

/** The caller's scope in a campaign. One that they may not read answers as if it did not exist. */
export async function loadCampaignScope(
  caller: Caller,
  idOrSlug: string,
  asOf: Point | null = null,
): Promise<Scope> {
  const campaign = await caller.db.row<CampaignEntity>(
    sql`SELECT * FROM campaigns c WHERE ${hasIdOrSlug('c', idOrSlug)}`,
  );
  return scopeIn(campaign, caller, idOrSlug, asOf);
}

/** `enter`, for a campaign that has been looked for already. */
export function scopeIn(
  campaign: CampaignEntity | undefined,
  caller: Caller,
  idOrSlug: string,
  asOf: Point | null = null,
): Scope {
  const viewer = campaign && viewerIn(campaign, caller.holder);
  if (campaign && viewer) return { ...caller, campaign, viewer, asOf };
  if (caller.holder) throw Problem.notFound('campaign', idOrSlug);
  throw new Problem('unauthorized', `There is no public campaign "${idOrSlug}". Send a key.`);
}

/** Runs many reads on the campaign as it stands at one moment. */
export function inSnapshot<Result>(
  scope: Scope,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  return scope.db.snapshot(async (db) => {
    const { campaign } = await loadCampaignScope({ ...scope, db }, scope.campaign.id);
    return work({ ...scope, db, campaign });
  });
}

function viewerIn(campaign: CampaignEntity, holder: KeyHolder | null): Viewer | null {
  const { id, openSheets } = campaign;
  if (holder?.admin) return new Viewer('storyteller', openSheets);
  if (holder?.campaignId === id) {
    return new Viewer(holder.role, openSheets, holder.role === 'player' ? holder.characters : []);
  }
  return campaign.public ? new Viewer('guest', openSheets) : null;
}

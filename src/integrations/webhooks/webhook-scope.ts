import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Scope } from '../../core/auth/scope.js';
import { Viewer } from '../../core/visibility/viewer.js';
import type { Db } from '../../platform/database/db.js';
import type { WebhookRole, WebhookEntity } from './webhook.entity.js';

/** The scope in which a webhook of this role reads. A player's has no characters of its own. */
export function asRole(scope: Scope, role: WebhookRole): Scope {
  const viewer = new Viewer(role === 'public' ? 'guest' : role, scope.campaign.openSheets);
  return { ...scope, viewer };
}

/** The same outside any request, with the campaign as it stands now. */
export async function scopeOf(db: Db, { campaignId, role }: WebhookEntity): Promise<Scope> {
  const service = { db, holder: { admin: true }, write: { author: 'admin' } } as const;
  return asRole(await loadCampaignScope(service, campaignId), role);
}

import { loadCampaignScope } from '../../core/auth/campaign-scope.js';
import type { Scope } from '../../core/auth/scope.js';
import { asWebhookRole } from '../../core/visibility/feed-audience.js';
import type { Db } from '../../platform/database/db.js';
import type { WebhookEntity } from './webhook.entity.js';
import { DEED_KINDS } from '../../modules/deeds/deed-kinds.js';

/** The scope in which a webhook reads outside any request, with the campaign as it is now. */
export async function loadWebhookScope(db: Db, webhook: WebhookEntity): Promise<Scope> {
  const service = { db, holder: { admin: true }, write: { author: 'admin' } } as const;
  return asWebhookRole(
    await loadCampaignScope(DEED_KINDS, service, webhook.campaignId),
    webhook.role,
  );
}

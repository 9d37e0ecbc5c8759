import sql, { type Sql } from 'sql-template-tag';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Audience } from '../api/operations/policy.js';
import type { KeyHolder } from '../auth/scope.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';
import { Viewer } from './viewer.js';

/** The viewer that a key, or no key, is in a campaign. Null if the campaign is closed to it. */
export function createViewer(
  kinds: DeedKindRegistry,
  campaign: CampaignEntity,
  holder: KeyHolder | null,
): Viewer | null {
  const { id, openSheets } = campaign;
  if (holder?.admin) return new Viewer(kinds, 'storyteller', openSheets);
  if (holder?.campaignId === id) {
    const characters = holder.role === 'player' ? holder.characters : [];
    return new Viewer(kinds, holder.role, openSheets, characters);
  }
  return campaign.public ? new Viewer(kinds, 'guest', openSheets) : null;
}

/** The condition on a row of `campaigns` under which `createViewer` returns a viewer. */
export function seesCampaign(holder: KeyHolder | null): Sql {
  return holder?.admin ? sql`TRUE` : sql`public OR id = ${holder?.campaignId ?? null}`;
}

/** Only the admin, and a campaign's own Storytellers, know of it once it is deleted. */
export function mayRestore(holder: KeyHolder | null): boolean {
  return holder !== null && (holder.admin || holder.role === 'storyteller');
}

/** The condition on a row of `deleted_campaigns` under which the holder may restore it. */
export function seesDeletedCampaign(holder: KeyHolder | null): Sql {
  if (holder?.admin) return sql`TRUE`;
  return holder && mayRestore(holder) ? sql`id = ${holder.campaignId}` : sql`FALSE`;
}

/** Whether the viewer may call a campaign's operation whose policy allows `audience`. */
export function isInAudience({ role, readsMechanics }: Viewer, audience: Audience): boolean {
  const admitted: Partial<Record<Audience, boolean>> = {
    readers: true,
    mechanics: readsMechanics,
    keys: role !== 'guest',
    players: role === 'player',
    watchers: role === 'watcher',
  };
  return role === 'storyteller' || admitted[audience] === true;
}

/** Outside a campaign, rulebooks are public, but a player's key is not sent their secrets. */
export function readsRulebookSecrets(holder: KeyHolder | null): boolean {
  return !holder || holder.admin || holder.role !== 'player';
}

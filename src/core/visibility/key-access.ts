import sql, { type Sql } from 'sql-template-tag';
import { DeedKindRegistry } from '../../domain/rules/deed-kind-registry.js';
import type { Audience } from '../api/operations/policy.js';
import { isOwnedBy, tenantOf } from '../auth/owners.sql.js';
import type { CampaignKey, KeyHolder, OwnedCampaign } from '../auth/scope.js';
import type { Role } from './roles.js';
import { Viewer } from './viewer.js';

/** The viewer that a key, or no key, is in a campaign. Null if the campaign is closed to it. */
export function createViewer(
  kinds: DeedKindRegistry,
  campaign: OwnedCampaign,
  holder: KeyHolder | null,
): Viewer | null {
  const { id, openSheets } = campaign;
  if (holder?.admin || campaign.tenantId === tenantIdOf(holder))
    return new Viewer(kinds, 'storyteller', openSheets);
  if (holder?.campaignId === id) return createKeyViewer(kinds, campaign, holder);
  return campaign.public ? new Viewer(kinds, 'guest', openSheets) : null;
}

/** The viewer that a key is in its own campaign. Only a player's key plays its characters. */
export function createKeyViewer(
  kinds: DeedKindRegistry,
  { openSheets }: { openSheets: boolean },
  { role, characters }: Pick<CampaignKey, 'role' | 'characters'>,
): Viewer {
  return new Viewer(kinds, role, openSheets, role === 'player' ? characters : []);
}

/** The tenant's id, if the key is a tenant's. */
export function tenantIdOf(holder: KeyHolder | null): string | undefined {
  return holder?.admin === false && holder.role === 'tenant' ? holder.id : undefined;
}

/** A tenant is a Storyteller in each campaign that it owns. */
export function roleInOwnCampaign(role: Role | 'tenant'): Role {
  return role === 'tenant' ? 'storyteller' : role;
}

/** Whether a caller who read as more than a guest is now no more than one. */
export function hasBecomeGuest(before: Viewer, now: Viewer): boolean {
  return before.role !== 'guest' && now.role === 'guest';
}

/** Whether the holder may call an operation outside any campaign whose policy allows `audience`. */
export function isInServiceAudience(holder: KeyHolder | null, audience: Audience): boolean {
  if (audience === 'anyone' || holder?.admin) return true;
  return audience === 'tenants' && tenantIdOf(holder) !== undefined;
}

/** The condition on the row `c` of `campaigns` under which `createViewer` returns a viewer. */
export function seesCampaign(holder: KeyHolder | null): Sql {
  return holder ? sql`(c.public OR ${isKeyTo(holder)})` : sql`c.public`;
}

/**
 * The condition on the row `c` of `campaigns` under which the holder can name it without its slug's
 * ending. A tenant's campaign is left out for outsiders, so that it never takes a name that they use.
 */
export function knowsShortName(holder: KeyHolder | null): Sql {
  if (holder?.admin === false) return isKeyTo(holder);
  return sql`${seesCampaign(holder)} AND ${tenantOf('c')} IS NULL`;
}

/** Only the admin, and a campaign's own tenant and Storytellers, know of it once it is deleted. */
export function mayRestore(holder: KeyHolder | null): boolean {
  return holder !== null && (holder.admin || roleInOwnCampaign(holder.role) === 'storyteller');
}

/** The condition on the row `c` of `deleted_campaigns` under which the holder may restore it. */
export function seesDeletedCampaign(holder: KeyHolder | null): Sql {
  return holder && mayRestore(holder) ? isKeyTo(holder) : sql`FALSE`;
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

function isKeyTo(holder: KeyHolder): Sql {
  if (holder.admin) return sql`TRUE`;
  return holder.role === 'tenant' ? isOwnedBy('c', holder.id) : sql`c.id = ${holder.campaignId}`;
}

import sql from 'sql-template-tag';
import type { Scope } from '../../../access/scope.js';
import { Viewer } from '../../../access/viewer.js';
import { nowOf } from '../../../campaigns/present.js';
import type { Point } from '../../../dates/point.js';
import type { CampaignRow } from '../../../log/tables/campaign.table.js';
import { Problem } from '../../../platform/problems/problem.js';
import type { FeedRow } from './feed.tables.js';

/** What a feed's records were read through. Each part can change them with no event that names them. */
export interface Lens {
  /** Bears on every record. It holds when the log began, since a restored archive replaces the log. */
  readonly sight: string;
  /** Ages count from it. */
  readonly now: Point;
  /** Whether anything was kept from the audience. */
  readonly secrets: boolean;
}

/** The feeds that everyone with a role shares. A player's key reads its own sheets, so has its own. */
export const SHARED_FEEDS = ['storyteller', 'watcher', 'guest'] as const;

export function feedNameOf({ viewer: { role }, holder }: Scope): string {
  if (role !== 'player') return role;
  return holder?.admin === false && holder.role === 'player' ? holder.id : 'guest';
}

export interface Standing extends Omit<Lens, 'secrets'> {
  /** The audience's, as the campaign and the key are now. */
  readonly scope: Scope;
  readonly feed: FeedRow | null;
}

type Row = CampaignRow & { begun: Date; plays: string[] | null; feed: FeedRow | null };

/** Where a scope's feed stands against its campaign. */
export async function standingOf(asked: Scope): Promise<Standing> {
  const name = feedNameOf(asked);
  const role = SHARED_FEEDS.find((shared) => shared === name) ?? 'player';
  const row = await asked.db.row<Row>(sql`
    SELECT c.*, (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1) AS begun,
      (SELECT characters FROM keys WHERE campaign_id = c.id AND id = ${role === 'player' ? name : null}) AS plays,
      (SELECT json_build_object('campaignId', c.id, 'name', name, 'sequence', sequence, 'lens', lens, 'counter', counter)
       FROM feeds WHERE campaign_id = c.id AND name = ${name}) AS feed
    FROM campaigns c WHERE c.id = ${asked.campaign.id}`);
  if (!row) throw Problem.notFound('campaign', asked.campaign.slug);

  const { begun, plays, feed, ...campaign } = row;
  const { openSheets, options, enforcement } = campaign;
  const scope = {
    ...asked,
    campaign,
    viewer: new Viewer(role, openSheets, plays ?? []),
    asOf: null,
  };
  const sight = JSON.stringify([begun, plays, scope.viewer.readsMechanics, options, enforcement]);
  return { scope, feed, sight, now: nowOf(scope) };
}

export function isCurrent({ scope, feed, sight, now }: Standing): boolean {
  const { lens } = feed ?? {};
  return feed?.sequence === scope.campaign.sequence && lens?.sight === sight && lens.now === now;
}

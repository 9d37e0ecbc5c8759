import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { Viewer } from '../../core/visibility/viewer.js';
import { nowOf } from '../../core/timeline/present.js';
import type { Point } from '../../domain/dates/point.js';
import type { CampaignEntity } from '../../core/event-store/entities/campaign.entity.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { FeedEntity } from './feed.entity.js';
import { type Lease, LEASE_STATE } from './feed-state.js';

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
  readonly feed: FeedEntity | null;
  readonly lease: Lease;
}

type Asker = Omit<Scope, 'viewer' | 'asOf'>;

interface Row extends CampaignEntity, Pick<Standing, 'feed' | 'lease'> {
  readonly audience: string;
  readonly begun: Date;
  readonly plays: string[] | null;
}

/** Where the feed of this name stands against its campaign. */
export async function standingOf(asker: Asker, name: string): Promise<Standing> {
  const [standing] = await standingsOf(asker, sql`SELECT ${name}::text`);
  if (!standing) throw Problem.notFound('campaign', asker.campaign.slug);
  return standing;
}

/** The same for every feed that has a lease. */
export function standingsInUse(asker: Asker): Promise<Standing[]> {
  return standingsOf(
    asker,
    sql`SELECT name FROM feeds WHERE campaign_id = ${asker.campaign.id} AND leased_until IS NOT NULL`,
  );
}

async function standingsOf(asker: Asker, names: Sql): Promise<Standing[]> {
  const { id } = asker.campaign;
  const rows = await asker.db.prepared.rows<Row>(sql`
    SELECT c.*, audience, ${LEASE_STATE} AS lease,
      (SELECT recorded_at FROM events WHERE campaign_id = c.id AND sequence = 1) AS begun,
      (SELECT characters FROM keys WHERE campaign_id = c.id AND id::text = audience) AS plays,
      CASE WHEN f.name IS NOT NULL THEN json_build_object(
        'campaignId', c.id, 'name', f.name, 'sequence', f.sequence, 'lens', f.lens, 'counter', f.counter) END AS feed
    FROM (${names}) wanted (audience) JOIN campaigns c ON c.id = ${id}
      LEFT JOIN feeds f ON f.campaign_id = ${id} AND f.name = audience`);
  return rows.map(({ audience, lease, begun, plays, feed, ...campaign }) => {
    const role = SHARED_FEEDS.find((shared) => shared === audience) ?? 'player';
    const { openSheets, options, enforcement } = campaign;
    const viewer = new Viewer(role, openSheets, plays ?? []);
    const scope = { ...asker, campaign, viewer, asOf: null };
    const sight = JSON.stringify([begun, plays, viewer.readsMechanics, options, enforcement]);
    return { scope, feed, lease, sight, now: nowOf(scope) };
  });
}

export function isCurrent({ scope, feed, sight, now }: Standing): boolean {
  const { lens } = feed ?? {};
  return feed?.sequence === scope.campaign.sequence && lens?.sight === sight && lens.now === now;
}

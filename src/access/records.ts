import sql, { raw } from 'sql-template-tag';
import { tallied } from '../log/tables/tally.table.js';
import type { SlugSpace } from '../platform/database/slugs.js';
import type { RecordView } from '../platform/fields/record-fields.js';
import { VISIBILITIES } from '../platform/visibility.js';
import type { Noun } from './directory.js';
import type { Scope } from './scope.js';
import { arrayOf } from '../platform/database/prepared.js';

/** The fields that characters and places share, as this viewer sees them. */
export function recordView({ viewer }: Scope, record: RecordView): RecordView {
  const { id, slug, name, visibility, tags, externalIds } = record;
  const storytellerNotes = viewer.isStoryteller ? record.storytellerNotes : null;
  return { id, slug, name, visibility, storytellerNotes, tags, externalIds };
}

/** How many of these kinds of row the viewer sees, going by their own `visibility`. */
export function visibleTotal(scope: Scope, ...kinds: string[]): Promise<number> {
  const { visibilities } = scope.viewer;
  return tallied(
    scope,
    kinds.flatMap((kind) => visibilities.map((level) => `${kind} ${level}`)),
  );
}

/** Whether any character or deed is kept from this viewer, in whole or in part. */
export async function hasSecrets({ db, campaign, viewer }: Scope): Promise<boolean> {
  if (viewer.isStoryteller) return false;
  const tallies = VISIBILITIES.filter((level) => !viewer.sees(level)).flatMap((level) =>
    ['action', 'adjustment', 'first-death'].map((kind) => `${kind} ${level}`),
  );
  const secret = await db.prepared.row(sql`
    SELECT FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}
    UNION ALL
    SELECT FROM lives l WHERE campaign_id = ${campaign.id}
      AND (l.visibility <> 'public' OR l.victor_visibility <> 'public')
      AND NOT (${viewer.seesRow('l')} AND ${viewer.seesVictorIn('l')})
    UNION ALL
    SELECT FROM tallies WHERE campaign_id = ${campaign.id} AND count > 0 AND tally = ANY(${arrayOf(tallies, 'text')})
    LIMIT 1`);
  return secret !== undefined;
}

/** A merged character's slug stays taken, since it still names someone. */
export function slugsOf({ campaign }: Scope, noun: Noun): SlugSpace {
  const own = sql`SELECT slug FROM ${raw(`${noun}s`)} WHERE campaign_id = ${campaign.id}`;
  const former = sql`SELECT term FROM character_terms WHERE campaign_id = ${campaign.id} AND kind = 'former'`;
  return { noun, taken: noun === 'character' ? sql`${own} UNION ALL ${former}` : own };
}

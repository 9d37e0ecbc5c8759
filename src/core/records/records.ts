import sql, { raw } from 'sql-template-tag';
import { sumTallies } from '../event-store/tallies.sql.js';
import type { SlugSpace } from '../references/slugs.sql.js';
import type { RecordView } from '../api/fields/record-fields.js';
import type { Noun } from '../references/reference-resolver.js';
import type { Scope } from '../auth/scope.js';

/** The fields that characters and places share, as this viewer sees them. */
export function recordView({ viewer }: Scope, record: RecordView): RecordView {
  const { id, slug, name, visibility, tags, externalIds } = record;
  const storytellerNotes = viewer.reads('storytellerNotes') ? record.storytellerNotes : null;
  return { id, slug, name, visibility, storytellerNotes, tags, externalIds };
}

/** How many of these kinds of row the viewer sees, going by their own `visibility`. */
export function visibleTotal(scope: Scope, ...kinds: string[]): Promise<number> {
  const { visibilities } = scope.viewer;
  return sumTallies(
    scope,
    kinds.flatMap((kind) => visibilities.map((level) => `${kind} ${level}`)),
  );
}

/** Whether any character or deed is kept from this viewer, in whole or in part. */
export async function hasSecrets({ db, campaign, viewer }: Scope): Promise<boolean> {
  if (viewer.seesAllRows) return false;
  const secret = await db.prepared.row(sql`
    SELECT FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.isConcealed('c')}
    UNION ALL
    SELECT FROM deeds d WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('d')}
    LIMIT 1`);
  return secret !== undefined;
}

/** A merged character's slug stays taken, since it still names someone. */
export function slugsOf({ campaign }: Scope, noun: Noun): SlugSpace {
  const own = sql`SELECT slug FROM ${raw(`${noun}s`)} WHERE campaign_id = ${campaign.id}`;
  const former = sql`SELECT term FROM character_terms WHERE campaign_id = ${campaign.id} AND kind = 'former'`;
  return { noun, taken: noun === 'character' ? sql`${own} UNION ALL ${former}` : own };
}

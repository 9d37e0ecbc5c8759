import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import { asAudience, audienceOf } from '../visibility/published-as.js';
import type { Viewer } from '../visibility/viewer.js';

/** The slug that the viewer reads for the record in the row `alias`. */
export function slugIn(viewer: Viewer, alias: string): Sql {
  return raw(`coalesce(${alias}.slugs_by_audience->'${audienceOf(viewer)}'->>0, ${alias}.slug)`);
}

/** The slugs of one kind as `s`, each joined with its record as `named`. Ends in a WHERE clause. */
export function slugsWithRecords({ campaign }: Scope, { name }: SluggedKind): Sql {
  return sql`record_slugs s, LATERAL (
      SELECT * FROM ${raw(RECORD_TABLES[name])} WHERE campaign_id = s.campaign_id AND id = s.id LIMIT 1) named
    WHERE s.campaign_id = ${campaign.id} AND s.type = ${raw(`'${name}'`)}`;
}

/** For a row of `slugsWithRecords`: whether the slug names the record for the viewer. */
export function namesRecordFor(viewer: Viewer, kind: SluggedKind): Sql {
  return sql`(${raw(`'${audienceOf(viewer)}'`)} = ANY(s.audiences) AND ${kind.isVisible(viewer, 'named')})`;
}

/** Selects `columns` of the record, as `named`, that the slug names for the viewer. */
export function selectBySlug(scope: Scope, kind: SluggedKind, slug: Sql, columns: Sql): Sql {
  // Release 0.1.0 let a Watcher's chronicle share the slug of a hidden one, which takes precedence.
  const isSeenByWatchers = kind.isVisible(asAudience(scope, 'watchers').viewer, 'named');
  return sql`SELECT ${columns} FROM ${slugsWithRecords(scope, kind)}
    AND s.slug = ${slug} AND ${namesRecordFor(scope.viewer, kind)}
    ORDER BY ${isSeenByWatchers}, named.entry LIMIT 1`;
}

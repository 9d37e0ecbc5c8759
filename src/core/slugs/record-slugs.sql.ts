import sql, { raw, type Sql } from 'sql-template-tag';
import type { Visibility } from '../../domain/visibility.js';
import type { Scope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import { audienceOf, viewerOfAudience } from '../visibility/published-as.js';
import type { Viewer } from '../visibility/viewer.js';

/**
 * The slug that the viewer reads for the record in the row `alias`. For a record that a player sees
 * through a `knownTo`, that is its id if its slug names another record for them.
 */
export function slugIn(viewer: Viewer, alias: string, kind: SluggedKind): Sql {
  const usual = raw(
    `coalesce(${alias}.slugs_by_audience->'${audienceOf(viewer)}'->>0, ${alias}.slug)`,
  );
  if (viewer.ownCharacters.length === 0) return usual;
  const record = raw(alias);
  const holder = selectNamed(sql`own.campaign_id`, viewer, kind, sql`own.slug`, sql`named.id`);
  return sql`CASE WHEN ${isSeenAs('public', viewer, kind, alias)} THEN ${usual} ELSE coalesce((
    SELECT own.slug FROM record_slugs own
    WHERE own.campaign_id = ${record}.campaign_id AND own.id = ${record}.id
      AND 'known' = ANY(own.audiences) AND own.id = (${holder})), ${record}.id::text) END`;
}

/** The slugs of one kind as `s`, each joined with its record as `named`. Ends in a WHERE clause. */
export function slugsWithRecords({ campaign }: Scope, kind: SluggedKind): Sql {
  return joinRecords(sql`${campaign.id}`, kind);
}

/** For a row of `slugsWithRecords`: whether the slug names the record for the viewer. */
export function namesRecordFor(viewer: Viewer, kind: SluggedKind): Sql {
  const usual = sql`${raw(`'${audienceOf(viewer)}'`)} = ANY(s.audiences)`;
  const forPlayer = (): Sql => sql`(${viewer.isAmong('s.known_to')} OR
    CASE WHEN ${isSeenAs('public', viewer, kind, 'named')} THEN ${usual} ELSE 'known' = ANY(s.audiences) END)`;
  return sql`(${viewer.ownCharacters.length > 0 ? forPlayer() : usual} AND ${kind.isVisible(viewer, 'named')})`;
}

/** Selects `columns` of the record, as `named`, that the slug names for the viewer. */
export function selectBySlug(scope: Scope, kind: SluggedKind, slug: Sql, columns: Sql): Sql {
  return selectNamed(sql`${scope.campaign.id}`, scope.viewer, kind, slug, columns);
}

function selectNamed(
  campaignId: Sql,
  viewer: Viewer,
  kind: SluggedKind,
  slug: Sql,
  columns: Sql,
): Sql {
  // For a player, a record that everyone sees keeps its slug. For the Storyteller, a hidden one
  // does, since release 0.1.0 let a Watcher's chronicle share the slug of a hidden one.
  const yields =
    viewer.ownCharacters.length > 0
      ? sql`NOT ${isSeenAs('public', viewer, kind, 'named')}`
      : isSeenAs('watchers', viewer, kind, 'named');
  return sql`SELECT ${columns} FROM ${joinRecords(campaignId, kind)}
    AND s.slug = ${slug} AND ${namesRecordFor(viewer, kind)}
    ORDER BY ${yields}, named.entry LIMIT 1`;
}

function joinRecords(campaignId: Sql, { name }: SluggedKind): Sql {
  return sql`record_slugs s, LATERAL (
      SELECT * FROM ${raw(RECORD_TABLES[name])} WHERE campaign_id = s.campaign_id AND id = s.id LIMIT 1) named
    WHERE s.campaign_id = ${campaignId} AND s.type = ${raw(`'${name}'`)}`;
}

function isSeenAs(audience: Visibility, viewer: Viewer, kind: SluggedKind, alias: string): Sql {
  return sql`(${kind.isVisible(viewerOfAudience(viewer, audience), alias)})`;
}

import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { upgradeEvent, type StoredEvent } from '../../core/event-store/event.js';
import { isFinal, MAY_BE_FINAL } from '../../core/event-store/revisions/is-final.js';
import type { EventSketch, Subject } from '../../core/event-store/revisions/revision-outline.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { isCampaignEvent, revisionIdAt } from '../../core/event-store/revisions/revisions.sql.js';
import { undoMarksIn } from '../../core/event-store/undone.sql.js';
import { seesRevision } from '../../core/visibility/revision-access.js';
import { isUuid } from '../../domain/text/slugs.js';
import { and } from '../../platform/database/db.js';
import { isListed, recordIdIn } from './history.sql.js';
import type { HistoryQuery } from './revision.dto.js';

export interface RevisionRow extends Omit<RevisionEntity, 'campaignId' | 'author'> {
  readonly undoneBy: string | null;
}

/** The write at the start of a chain of undos. `depth` is 1 for an undo, 2 for a redo, and so on. */
export interface UndoneRow extends RevisionRow {
  readonly undoId: string;
  /** The revision that the undo was asked to take back. */
  readonly targetId: string;
  readonly depth: number;
}

@Injectable()
export class HistoryRepository {
  /** The query's `record` must be an id. */
  list(scope: Scope, query: HistoryQuery): Promise<Page<RevisionRow>> {
    const { record, actingFor } = query;
    return listPage(scope, query, {
      sort: '-revision',
      by: [['r.first_sequence', 'number']],
      select: revisionColumns(scope),
      from: sql`revisions r`,
      where: and(
        seesRevision(scope, 'r'),
        record && changedRecord(scope, record),
        actingFor !== undefined && sql`r.acting_for = ${actingFor}`,
      ),
    });
  }

  async find(scope: Scope, id: string): Promise<RevisionRow | undefined> {
    if (!isUuid(id)) return undefined;
    return scope.db.row(sql`
      SELECT ${revisionColumns(scope)} FROM revisions r WHERE ${seesRevision(scope, 'r')} AND r.id = ${id}`);
  }

  /**
   * Follows what each of these revisions took back to a revision that is no undo. A batch has no
   * cause to say what it took back, so its events do.
   */
  async findUndone(scope: Scope, undoIds: readonly string[]): Promise<UndoneRow[]> {
    if (undoIds.length === 0) return [];
    const byId = (id: Sql): Sql => sql`(
      SELECT id, first_sequence, cause FROM revisions
      WHERE campaign_id = ${scope.campaign.id} AND id = (${id})::uuid LIMIT 1)`;
    // Undoing a redo marks every other revision of its chain as undone, and the redo last.
    return scope.db.rows(sql`
      WITH RECURSIVE chain (undo_id, sequence, target_id, depth, id, first_sequence, cause) AS (
        SELECT u.id, mark.sequence, undone.id, 1, undone.*
        FROM revisions u, LATERAL ${undoMarksIn('u')} mark, LATERAL ${byId(sql`mark.data->>'id'`)} undone
        WHERE u.campaign_id = ${scope.campaign.id} AND u.id = ANY(${undoIds})
          AND (u.cause->>'revision' IS NULL OR u.cause->>'revision' = mark.data->>'id')
        UNION ALL
        SELECT undo_id, sequence, target_id, depth + 1, undone.*
        FROM chain, LATERAL ${byId(sql`chain.cause->>'revision'`)} undone
        WHERE undone.first_sequence < chain.first_sequence)
      SELECT DISTINCT ON (undo_id, r.id) undo_id, target_id, depth, r.* FROM chain, LATERAL (
        SELECT ${revisionColumns(scope)} FROM revisions r
        WHERE ${seesRevision(scope, 'r')} AND r.id = chain.id LIMIT 1) r
      WHERE chain.cause->>'revision' IS NULL
      ORDER BY undo_id, r.id, chain.sequence DESC`);
  }

  /** The events of these revisions whose records are listed for the viewer, in order. */
  listSketches(
    scope: Scope,
    revisions: readonly RevisionRow[],
  ): Promise<(EventSketch & { revisionId: string })[]> {
    return scope.db.rows(sql`
      SELECT r.id AS revision_id, e.* FROM revisions r, LATERAL (
        SELECT sequence, type, ${recordIdIn('e')} AS id, data#>>'{deed,facts,kind}' AS deed_kind FROM events e
        WHERE campaign_id = r.campaign_id AND sequence BETWEEN r.first_sequence AND r.last_sequence
          AND ${isListed(scope, 'e')} OFFSET 0) e
      WHERE r.campaign_id = ${scope.campaign.id} AND r.id = ANY(${revisions.map(({ id }) => id)})
      ORDER BY e.sequence`);
  }

  /** The ids of those among these revisions that only a Storyteller may take back. */
  async findFinal({ db, campaign }: Scope, ids: readonly string[]): Promise<Set<string>> {
    if (ids.length === 0) return new Set();
    const events = await db.rows<StoredEvent & { revisionId: string }>(sql`
      SELECT r.id AS revision_id, e.* FROM revisions r, LATERAL (
        SELECT type, version, CASE WHEN type = 'deed.recorded' THEN data END AS data FROM events
        WHERE campaign_id = r.campaign_id AND sequence BETWEEN r.first_sequence AND r.last_sequence
          AND type ~ ${MAY_BE_FINAL.source} OFFSET 0) e
      WHERE r.campaign_id = ${campaign.id} AND r.id = ANY(${ids})`);
    const final = events.filter((event) => isFinal(event.data ? upgradeEvent(event) : event));
    return new Set(final.map(({ revisionId }) => revisionId));
  }

  /** Pages the records that a revision changed, each at its first event. */
  listRecords(
    scope: Scope,
    { id, firstSequence, lastSequence }: RevisionRow,
    query: PageQuery,
    total: number,
  ): Promise<Page<{ subject: Subject; id: string }>> {
    const hasEarlier = (isSameRecord: Sql): Sql => sql`EXISTS (
      SELECT FROM events p WHERE p.campaign_id = e.campaign_id AND ${isSameRecord}
        AND p.sequence >= ${firstSequence} AND p.sequence < e.sequence AND ${isListed(scope, 'p')} OFFSET 0)`;
    return listPage(scope, query, {
      sort: `records of ${id}`,
      by: [['e.sequence', 'number']],
      select: sql`split_part(e.type, '.', 1) AS subject, ${recordIdIn('e')} AS id`,
      from: sql`events e`,
      where: sql`e.campaign_id = ${scope.campaign.id} AND e.sequence BETWEEN ${firstSequence} AND ${lastSequence}
        AND CASE WHEN NOT ${isListed(scope, 'e')} THEN FALSE
          WHEN ${isCampaignEvent('e')} THEN NOT ${hasEarlier(isCampaignEvent('p'))}
          ELSE NOT ${hasEarlier(sql`p.data->>'id' = e.data->>'id'`)} END`,
      total: () => Promise.resolve(total),
    });
  }
}

/** Release 0.1.0 logged only a key's id, so the key as it is now stands in for its name and role. */
function revisionColumns(scope: Scope): Sql {
  const ofKey = (column: Sql): Sql => sql`(
    SELECT ${column} FROM keys k WHERE k.campaign_id = r.campaign_id AND k.id = CASE
      WHEN r.author ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$' THEN r.author::uuid END)`;
  return sql`r.id, r.first_sequence, r.last_sequence, r.recorded_at, r.acting_for, r.cause, r.outline,
    coalesce(r.author_name, ${ofKey(sql`k.name`)}) AS author_name,
    coalesce(r.author_role, ${ofKey(sql`k.role`)}) AS author_role,
    ${undoneBy(scope)} AS undone_by`;
}

/** The id of the revision that took `r` back, for as long as `r` stays undone, if the viewer reads it. */
function undoneBy(scope: Scope): Sql {
  return sql`(
    SELECT (SELECT undo.id FROM revisions undo WHERE ${seesRevision(scope, 'undo')}
      AND undo.id = ${revisionIdAt(scope.campaign.id, sql`mark.sequence`)}) FROM (
      SELECT type, sequence FROM events WHERE campaign_id = r.campaign_id AND data->>'id' = r.id::text
      ORDER BY sequence DESC LIMIT 1) mark
    WHERE mark.type = 'revision.undone')`;
}

function changedRecord(scope: Scope, id: string): Sql {
  const { campaign } = scope;
  const isAbout = id === campaign.id ? isCampaignEvent('e') : sql`e.data->>'id' = ${id}`;
  return sql`r.id = ANY(ARRAY(
    SELECT ${revisionIdAt(campaign.id, sql`e.sequence`)} FROM events e
    WHERE e.campaign_id = ${campaign.id} AND ${isAbout} AND ${isListed(scope, 'e')}))`;
}

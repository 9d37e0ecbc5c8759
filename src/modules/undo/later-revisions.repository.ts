import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import type { RevisionEntity } from '../../core/event-store/revisions/revision.entity.js';
import { revisionIdAt } from '../../core/event-store/revisions/revisions.sql.js';
import { isUndone, undoMarksIn } from '../../core/event-store/undone.sql.js';
import { IS_ENTERED, isAbout, SUBJECT } from './past-states.repository.js';
import type { StateKey, Subject } from './state.js';

/** How many later revisions are compared to find the one that stands in an undo's way. */
const MAX_CANDIDATES = 100;

/** The part of the log that came after a revision, and before its undo began. */
export interface LaterLog {
  readonly revision: RevisionEntity;
  readonly lastSequence: number;
  /** The revision that the undo joins. In a batch, it holds the earlier operations. */
  readonly openRevisionId: string;
}

@Injectable()
export class LaterRevisionsRepository {
  /** The later revisions that wrote any of these: first those that still count, the newest first. */
  listWriting(
    { db, campaign }: Scope,
    later: LaterLog,
    subject: Subject,
    ids: readonly string[],
  ): Promise<RevisionEntity[]> {
    return db.rows(sql`
      SELECT * FROM revisions r WHERE campaign_id = ${campaign.id} AND id = ANY(ARRAY(
        SELECT ${revisionIdAt(campaign.id, sql`e.sequence`)} FROM unnest(${ids}::text[]) wanted, LATERAL (
          SELECT sequence FROM events
          WHERE campaign_id = ${campaign.id} AND ${isAbout(ids)} AND ${isIn(later, sql`sequence`)}
            AND ${SUBJECT} = ${subject} AND ${IS_ENTERED} OFFSET 0) e))
      ORDER BY ${isCancelled(later)}, ${undoesLater(later)}, first_sequence DESC LIMIT ${MAX_CANDIDATES}`);
  }

  /** The newest later revision that still counts, and that wrote anything of this subject. */
  findLastWriting(
    { db, campaign }: Scope,
    later: LaterLog,
    subject: Subject,
  ): Promise<RevisionEntity | undefined> {
    return db.row(sql`
      SELECT * FROM revisions r
      WHERE campaign_id = ${campaign.id} AND ${isIn(later, sql`first_sequence`)}
        AND CASE WHEN ${isCancelled(later)} THEN FALSE ELSE EXISTS (
          SELECT FROM events WHERE campaign_id = r.campaign_id
            AND sequence BETWEEN r.first_sequence AND r.last_sequence AND ${SUBJECT} = ${subject} OFFSET 0) END
      ORDER BY first_sequence DESC LIMIT 1`);
  }

  /** The records, deeds and duels that a later revision saved with any custom field. */
  listWrittenWithFields({ db, campaign }: Scope, later: LaterLog): Promise<StateKey[]> {
    return db.rows(sql`
      SELECT DISTINCT ${SUBJECT} AS subject, data->>'id' AS id FROM events
      WHERE campaign_id = ${campaign.id} AND ${isIn(later, sql`sequence`)} AND ${IS_ENTERED}
        AND coalesce(data->'deed', data)->>'fields' <> '{}'`);
  }
}

function isIn({ revision, lastSequence }: LaterLog, sequence: Sql): Sql {
  return sql`${sequence} > ${revision.lastSequence} AND ${sequence} <= ${lastSequence}`;
}

/** True for a later revision `r` that was undone, or that did nothing but undo another later one. */
function isCancelled(later: LaterLog): Sql {
  return sql`(${isUndone(later.revision.campaignId, sql`r.first_sequence`)}
    OR EXISTS (
      SELECT FROM revisions target
      WHERE target.campaign_id = r.campaign_id AND target.id = (r.cause->>'revision')::uuid
        AND target.first_sequence > ${later.revision.lastSequence} OFFSET 0))`;
}

/** True for a later revision `r` that undid another later one, as a batch may among other things. */
function undoesLater({ revision }: LaterLog): Sql {
  return sql`EXISTS (
    SELECT FROM ${undoMarksIn('r')} mark
    WHERE (mark.data->>'firstSequence')::bigint > ${revision.lastSequence})`;
}

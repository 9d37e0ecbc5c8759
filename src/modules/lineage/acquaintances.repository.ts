import { Injectable } from '@nestjs/common';
import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { dateSpans, isUncertainPeriod } from '../../core/records/period.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { inverseOf } from '../../domain/relationships/relationship-types.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { RelationshipRecord } from '../relationships/relationship.record.js';
import { selectRelationshipsOf } from '../relationships/relationship.sql.js';
import { isKnownStoryEvent } from '../story-events/story-event.sql.js';
import { reverseLink, type PathLink } from './link.js';

type RelationshipRow = { near: string } & Pick<
  RelationshipRecord,
  'id' | 'characterId' | 'otherId' | 'type' | 'inverseType' | 'from' | 'to'
>;

interface MeetingRow {
  readonly near: string;
  readonly far: string;
  readonly id: string;
  readonly title: string;
  readonly date: StoryDate;
}

/** Finds the links of a path that are no part of a lineage. Each list has the earliest first. */
@Injectable()
export class AcquaintancesRepository {
  async findRelationships(scope: Scope, characterIds: readonly string[]): Promise<PathLink[]> {
    const { db, asOf } = scope;
    const rows = await db.rows<RelationshipRow>(sql`
      SELECT near, r.id, r.character_id, r.other_id, r.type, r.inverse_type, r.from, r.to
      FROM unnest(${characterIds}::uuid[]) near, LATERAL (${selectRelationshipsOf(scope, sql`near`)}) r
      ORDER BY r.starts, r.entry, near = r.other_id`);
    return rows.map((row) => {
      const stated: PathLink = {
        near: row.characterId,
        far: row.otherId,
        tie: 'related',
        date: row.from,
        uncertain: asOf !== null && isUncertainPeriod(row, asOf),
        relationship: { id: row.id, type: row.type, inverseType: inverseOf(row) },
      };
      return row.near === stated.near ? stated : reverseLink(stated);
    });
  }

  /**
   * Links only the first of the characters at a story event to the rest of its people. A search needs
   * no more, and every pair would be the square of their number.
   */
  async findMeetings(scope: Scope, characterIds: readonly string[]): Promise<PathLink[]> {
    const { db, campaign, viewer, asOf } = scope;
    const rows = await db.rows<MeetingRow>(sql`
      SELECT attended.near, other.character_id AS far, s.id, s.title, s.date
      FROM (
        SELECT DISTINCT ON (own.story_event_id) own.campaign_id, own.story_event_id, near
        FROM unnest(${characterIds}::uuid[]) WITH ORDINALITY listed (near, number), LATERAL (
          SELECT * FROM story_event_people p
          WHERE p.campaign_id = ${campaign.id} AND p.character_id = near AND ${viewer.seesAudience('p')} OFFSET 0) own
        ORDER BY own.story_event_id, number) attended,
        ${rowByKey('story_events', 'attended.story_event_id')} s, LATERAL (
          SELECT character_id, ordinal FROM story_event_people p
          WHERE p.campaign_id = s.campaign_id AND p.story_event_id = s.id AND p.character_id <> attended.near
            AND ${viewer.seesAudience('p')} OFFSET 0) other
      WHERE ${isKnownStoryEvent(scope)}
      ORDER BY s.sort_point, s.entry, other.ordinal`);
    return rows.map(({ near, far, id, title, date }) => ({
      near,
      far,
      tie: 'met',
      date,
      uncertain: asOf !== null && dateSpans(date, asOf),
      storyEvent: { id, title, date },
    }));
  }
}

import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Filter } from '../../core/api/paging/filters.sql.js';
import { listPage, listPages, type KeysetQuery } from '../../core/api/paging/keyset.sql.js';
import type { Page } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import { filterByPlaceAndTime } from '../../core/records/place-and-time.sql.js';
import { RecordRepository } from '../../core/records/record.repository.js';
import { visibleTotal } from '../../core/records/record.sql.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { NestedStoryEventQuery, StoryEventQuery } from './story-event-input.dto.js';
import type { StoryEventEntity } from './story-event.entity.js';
import { STORY_EVENTS, type StoryEventRecord } from './story-event.record.js';
import {
  EARLIEST_FIRST,
  hasPerson,
  STORY_EVENT_SPANS,
  toStoryEventFilters,
} from './story-event.sql.js';

export interface StoryEventRow extends StoryEventRecord {
  /** Each person's `born`, by id. Null if the event has no people. */
  readonly births: Readonly<Record<string, StoryDate | null>> | null;
}

/** What the timeline shows of a story event. */
export type StoryEventSummary = Pick<
  StoryEventEntity,
  'id' | 'entry' | 'point' | 'title' | 'body' | 'date' | 'placeId' | 'visibility'
>;

/** A query's characters and place must be ids. */
@Injectable()
export class StoryEventsRepository extends RecordRepository<StoryEventRecord, StoryEventRow> {
  constructor() {
    super(STORY_EVENTS, 's', { date: ['s.point', 'number'] });
  }

  list(scope: Scope, query: StoryEventQuery): Promise<Page<StoryEventRow>> {
    return listPage(scope, query, this.undatedLast(scope, query));
  }

  /** True for the story events `s` that `list` has. */
  listWhere(scope: Scope, query: StoryEventQuery): Sql {
    return this.filteredKeyset(scope, query).where;
  }

  /** Undated events come first here, as the entries do with which the timeline merges them. */
  listSummaries(scope: Scope, query: StoryEventQuery): Promise<Page<StoryEventSummary>> {
    const select = sql`s.id, s.entry, s.point, s.title, s.body, s.date, s.place_id, s.visibility`;
    return listPage(scope, query, { ...this.filteredKeyset(scope, query), select });
  }

  listByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: NestedStoryEventQuery,
  ): Promise<Pages<StoryEventRow>> {
    const keyset = this.undatedLast(scope, query, hasPerson(scope, sql`parent.id`));
    return listPages(scope, query, ids, keyset);
  }

  listByPlaces(
    scope: Scope,
    ids: readonly string[],
    query: NestedStoryEventQuery,
  ): Promise<Pages<StoryEventRow>> {
    const isHere = filterByPlaceAndTime(scope, STORY_EVENT_SPANS, 's', { place: sql`parent.id` });
    const keyset = this.undatedLast(scope, query, isHere);
    return listPages(scope, query, ids, keyset);
  }

  /** Finds the story events that have the character among their people, hidden ones included. */
  findByPerson(scope: Scope, characterId: string): Promise<StoryEventRecord[]> {
    const condition = sql`s.id = ANY(ARRAY(
      SELECT story_event_id FROM story_event_people
      WHERE campaign_id = ${scope.campaign.id} AND character_id = ${characterId}))`;
    return this.findStored(scope, condition);
  }

  /** Finds the story events at exactly this place, hidden ones included. */
  findByPlace(scope: Scope, placeId: string): Promise<StoryEventRecord[]> {
    return this.findStored(scope, sql`s.place_id = ${placeId}`);
  }

  protected override rowColumns(): Sql {
    return sql`${this.columns}, (
      SELECT json_object_agg(c.id, c.born)
      FROM story_event_people p, ${rowByKey('characters', 'p.character_id')} c
      WHERE p.campaign_id = s.campaign_id AND p.story_event_id = s.id) AS births`;
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, STORY_EVENTS.name);
  }

  private filteredKeyset(scope: Scope, query: StoryEventQuery, ofParent?: Filter): KeysetQuery {
    const filters = [ofParent, ...toStoryEventFilters(scope, query)];
    return this.keyset(scope, { ...query, sort: query.sort ?? 'date' }, filters);
  }

  /** The order of `point` has no undated event first if it is reversed, or `from` or `to` is given. */
  private undatedLast(scope: Scope, query: StoryEventQuery, ofParent?: Filter): KeysetQuery {
    const keyset = this.filteredKeyset(scope, query, ofParent);
    const keepsOrder = keyset.sort !== 'date' || (query.from ?? query.to) !== undefined;
    return keepsOrder ? keyset : { ...keyset, by: EARLIEST_FIRST };
  }

  private findStored({ db, campaign }: Scope, condition: Sql): Promise<StoryEventRecord[]> {
    return db.rows(sql`
      SELECT * FROM (
        SELECT ${this.columns} FROM story_events s
        WHERE s.campaign_id = ${campaign.id} AND ${condition} OFFSET 0) s
      ORDER BY entry`);
  }
}

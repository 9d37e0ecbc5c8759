import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Reference } from '../../core/api/fields/reference.js';
import { listPage, listPages } from '../../core/api/paging/keyset.sql.js';
import type { Page, PageQuery } from '../../core/api/paging/page.js';
import type { Pages } from '../../core/api/paging/pages.js';
import type { Scope } from '../../core/auth/scope.js';
import type { RecordKind } from '../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { isVisibleRecord, visibleTotal } from '../../core/records/record.sql.js';
import { selectChildPlaces, selectPlacesWithin } from '../../core/references/places.sql.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { VisibleOrderLoader } from '../../core/visibility/order/visible-order-loader.js';
import { audienceOf } from '../../core/visibility/published-as.js';
import { CHRONICLES } from '../../modules/chronicles/chronicle.record.js';
import { deedColumns, visibleIn } from '../../modules/deeds/deed.sql.js';
import type { VisibleDeed } from '../../modules/deeds/visible-deed.js';
import { PLACES } from '../../modules/places/place.record.js';
import { STORY_EVENTS } from '../../modules/story-events/story-event.record.js';
import { EARLIEST_FIRST, isKnownStoryEvent } from '../../modules/story-events/story-event.sql.js';
import type { PageType } from './page-model.js';
import type { PreferredTitle } from './titles/title.js';

export interface ListedPage {
  readonly type: PageType;
  readonly id: string;
  readonly entry: number;
}

@Injectable()
export class PagesRepository {
  constructor(private readonly orders: VisibleOrderLoader) {}

  /** The pages that the viewer sees, in order of entry. The index comes first. */
  async list(scope: Scope, after: number | undefined, limit: number): Promise<ListedPage[]> {
    const index: ListedPage[] =
      after === undefined ? [{ type: 'campaign', id: scope.campaign.id, entry: 0 }] : [];
    const records = await scope.db.rows<ListedPage>(sql`
      SELECT type, id, entry FROM page_titles t
      WHERE ${isVisibleTitle(scope)} AND entry > ${after ?? 0}::bigint
      ORDER BY entry LIMIT (SELECT ${limit - index.length}::integer)`);
    return [...index, ...records];
  }

  async count(scope: Scope): Promise<number> {
    const chronicles = sql`SELECT count(*) FROM chronicles c WHERE ${isVisibleRecord(CHRONICLES, scope, 'c')}`;
    const others = await visibleTotal(scope, 'character', 'place', 'group');
    const events = await (scope.asOf === null
      ? visibleTotal(scope, STORY_EVENTS.name)
      : scope.db.count(sql`SELECT count(*) FROM story_events s WHERE ${hasPage(scope)}`));
    return 1 + others + events + (await scope.db.count(chronicles));
  }

  /**
   * The preferred titles of these records and of their visible namesakes, in the order in which the
   * viewer came to see them, so that revealing a record takes no other record's title.
   */
  findTitles(scope: Scope, ids: string[]): Promise<PreferredTitle[]> {
    return scope.db.rows(sql`
      SELECT t.id, t.type, t.title FROM (
        SELECT DISTINCT own.key FROM unnest(${[...new Set(ids)]}::uuid[]) wanted, LATERAL (
          SELECT key FROM page_titles WHERE campaign_id = ${scope.campaign.id} AND id = wanted LIMIT 1) own) keys,
        LATERAL (SELECT * FROM page_titles t WHERE ${isVisibleTitle(scope)} AND key = keys.key OFFSET 0) t
      ORDER BY coalesce((t.entry_by_audience->>${audienceOf(scope.viewer)}::text)::bigint, t.entry), t.entry`);
  }

  /** Lists a kind's records for the index: story events by date, and the others by name. */
  listForIndex(scope: Scope, kind: RecordKind, query: PageQuery): Promise<Page<Reference>> {
    if (kind.name === STORY_EVENTS.name) return this.listStoryEvents(scope, query);
    return listPage(scope, query, {
      sort: 'name',
      by: [
        ['r.sort_name', 'text'],
        ['r.entry', 'number'],
      ],
      select: sql`r.id, ${slugIn(scope.viewer, 'r', kind)} AS slug,
        r.${raw('title' in kind.schema.shape ? 'title' : 'name')} AS name`,
      from: raw(`${RECORD_TABLES[kind.name]} r`),
      where: isVisibleRecord(kind, scope, 'r'),
    });
  }

  listChildPlaces(
    scope: Scope,
    places: readonly string[],
    query: PageQuery,
  ): Promise<Pages<Reference>> {
    return listPages(scope, query, places, {
      sort: 'name',
      by: [
        ['r.sort_name', 'text'],
        ['r.entry', 'number'],
      ],
      select: sql`r.id, ${slugIn(scope.viewer, 'r', PLACES)} AS slug, r.name`,
      from: sql`(SELECT * FROM places WHERE campaign_id = ${scope.campaign.id}
        AND id = ANY(ARRAY(${selectChildPlaces(scope, sql`parent.id`)})) OFFSET 0) r`,
      where: sql`TRUE`,
    });
  }

  /** Of these deeds, those that the viewer sees and that had happened by the scope's date. */
  async findVisibleDeedIds(unordered: Scope, ids: string[]): Promise<Set<string>> {
    const scope = await this.orders.withOrderForAsOf(unordered);
    const rows = await scope.db.rows<{ id: string }>(
      sql`SELECT id FROM deeds d WHERE id = ANY(${ids}::uuid[]) AND ${visibleIn(scope)}`,
    );
    return new Set(rows.map(({ id }) => id));
  }

  /** Lists the deeds at each place or within it. */
  async listDeedsAtPlaces(
    unordered: Scope,
    places: readonly string[],
    kind: string,
    query: PageQuery,
  ): Promise<Map<string, Page<VisibleDeed>>> {
    const scope = await this.orders.withOrder(unordered);
    return listPages(scope, query, places, {
      sort: 'date',
      by: [[scope.order.position('d.position'), 'text']],
      select: deedColumns(scope),
      // `OFFSET 0` makes the planner look deeds up by place, and not scan all of them by position.
      from: sql`(SELECT * FROM deeds
        WHERE campaign_id = ${scope.campaign.id}
          AND place = ANY(ARRAY(${selectPlacesWithin(scope, sql`parent.id`)})) OFFSET 0) d`,
      where: sql`d.kind = ${kind} AND ${visibleIn(scope)}`,
    });
  }

  private listStoryEvents(scope: Scope, query: PageQuery): Promise<Page<Reference>> {
    return listPage(scope, query, {
      sort: 'date',
      by: EARLIEST_FIRST,
      select: sql`s.id, s.id AS slug, s.title AS name`,
      from: sql`story_events s`,
      where: hasPage(scope),
    });
  }
}

/** For the story event `s`, which has no page as of a date before it. */
function hasPage(scope: Scope): Sql {
  return sql`s.campaign_id = ${scope.campaign.id} AND ${isKnownStoryEvent(scope)}`;
}

/** A chronicle's condition serves every row: with no subject, it tests only `visibility`. */
function isVisibleTitle(scope: Scope): Sql {
  const isVisible = isVisibleRecord(CHRONICLES, scope, 't');
  if (scope.asOf === null) return isVisible;
  return sql`${isVisible} AND (t.type <> 'story-event' OR EXISTS (
    SELECT FROM story_events s WHERE s.id = t.id AND ${hasPage(scope)} OFFSET 0))`;
}

import { Injectable } from '@nestjs/common';
import sql, { type Sql } from 'sql-template-tag';
import type { Reference } from '../../../core/api/fields/reference.js';
import { listPage, listPages, type KeysetQuery } from '../../../core/api/paging/keyset.sql.js';
import type { DatedQuery, Page } from '../../../core/api/paging/page.js';
import type { Pages } from '../../../core/api/paging/pages.js';
import type { Scope } from '../../../core/auth/scope.js';
import type { StoredEvent } from '../../../core/event-store/event.js';
import { isUndone } from '../../../core/event-store/undone.sql.js';
import { RecordRepository } from '../../../core/records/record.repository.js';
import { visibleTotal } from '../../../core/records/record.sql.js';
import { isWithinPlace } from '../../../core/references/places.sql.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { and, type Condition } from '../../../platform/database/db.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { characterReferenceIn, chronicleReference } from '../chronicle.sql.js';
import type { EntryParent } from './entry-rules.js';
import type { EntryQuery } from './entry.dto.js';
import type { EntryEntity } from './entry.entity.js';
import { ENTRIES, type EntryRecord } from './entry.record.js';
import { idsOfEntriesWith } from './entry.sql.js';

export interface EntryRow extends EntryRecord {
  readonly chronicle: Reference | null;
  /** Whom the entry's chronicle is about, or whose diary it is in. */
  readonly subject: Reference;
}

/** An entry with only the start of its body, unless that could cut a link or a passage. */
export type EntrySummary = Pick<
  EntryEntity,
  'id' | 'entry' | 'point' | 'chronicleId' | 'title' | 'body' | 'date' | 'placeId' | 'visibility'
>;

interface SummaryQuery extends DatedQuery {
  /** The id of the subject, the author or a mentioned character. */
  readonly character?: string;
  readonly place?: string;
  readonly from?: StoryDate;
  readonly to?: StoryDate;
}

/** More characters than a snippet shows. */
const SUMMARY_LENGTH = 1000;

const CHRONICLE = sql`${rowByKey('chronicles', 'e.chronicle_id')} c`;

@Injectable()
export class EntriesRepository extends RecordRepository<EntryRecord, EntryRow> {
  constructor() {
    super(ENTRIES, 'e', { date: ['e.point', 'number'] });
  }

  /** The query's `author`, `subject` and `place` must be ids. */
  async list(scope: Scope, query: EntryQuery, parent?: EntryParent): Promise<Page<EntryRow>> {
    const { campaign, viewer } = scope;
    const { author, subject, place } = query;
    const filters: Condition[] = [
      parent && (await this.isIn(scope, parent)),
      place && isWithinPlace(scope, 'e.place_id', place),
      author && sql`e.author_id = ${author} AND ${viewer.seesAuthorIn('e')}`,
      subject &&
        sql`e.diarist_id = ${subject} OR e.chronicle_id = ANY(ARRAY(
          SELECT id FROM chronicles WHERE campaign_id = ${campaign.id} AND subject_id = ${subject}))`,
    ];
    return listPage(scope, query, this.keyset(scope, query, filters));
  }

  /** `findRecord`, where an `ext:` name means only the entries of this chronicle or this diary. */
  findAmong(
    scope: Scope,
    name: string,
    chronicleId: string | null,
    diaristId: string | null,
  ): Promise<EntryRecord | undefined> {
    return this.findRecord(
      scope,
      name,
      sql`e.chronicle_id = ${chronicleId} OR e.diarist_id = ${diaristId}`,
    );
  }

  listByChronicles(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<EntryRow>> {
    const keyset = this.keyset(scope, query, [sql`e.chronicle_id = parent.id`]);
    return listPages(scope, query, ids, keyset);
  }

  listByDiarists(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<EntryRow>> {
    return listPages(scope, query, ids, this.keyset(scope, query, [sql`e.diarist_id = parent.id`]));
  }

  listByPlaces(scope: Scope, ids: readonly string[], query: DatedQuery): Promise<Pages<EntryRow>> {
    const keyset = this.keyset(scope, query, []);
    // `OFFSET 0` makes the planner look entries up by place, and not scan all of them by date.
    const from = sql`(SELECT * FROM entries WHERE campaign_id = ${scope.campaign.id}
      AND ${isWithinPlace(scope, 'place_id', sql`parent.id`)} OFFSET 0) e`;
    return listPages(scope, query, ids, { ...keyset, from });
  }

  listMentions(scope: Scope, characterId: string, query: DatedQuery): Promise<Page<EntryRow>> {
    return listPage(scope, query, this.mentionKeyset(scope, query, sql`${characterId}`));
  }

  listMentionsByCharacters(
    scope: Scope,
    ids: readonly string[],
    query: DatedQuery,
  ): Promise<Pages<EntryRow>> {
    return listPages(scope, query, ids, this.mentionKeyset(scope, query, sql`parent.id`));
  }

  listSummaries(scope: Scope, query: SummaryQuery): Promise<Page<EntrySummary>> {
    const { character, place, from, to } = query;
    const filters: Condition[] = [
      character && sql`e.id = ANY(ARRAY(${idsOfEntriesWith(scope, character)}))`,
      place && isWithinPlace(scope, 'e.place_id', place),
      from && sql`e.point >= ${from.start}`,
      to && sql`e.point <= ${to.end}`,
      (from ?? to) && sql`e.date IS NOT NULL`,
      scope.asOf !== null && sql`e.point <= ${scope.asOf}`,
    ];
    // With no statistics, the planner expects a bare test of visibility to leave a single row, and
    // would sort the campaign's entries rather than follow the index.
    const isSeen = sql`coalesce(${ENTRIES.isVisible(scope.viewer, 'e')}, FALSE)`;
    return listPage(scope, query, {
      ...this.keyset(scope, query, filters),
      where: and(sql`e.campaign_id = ${scope.campaign.id}`, isSeen, ...filters),
      select: sql`e.id, e.entry, e.point, e.chronicle_id, e.title, e.date, e.place_id, e.visibility,
        CASE WHEN e.body ~ '%%|[[]{2}' THEN e.body ELSE left(e.body, ${SUMMARY_LENGTH}) END AS body`,
    });
  }

  findIdsInChronicle({ db, campaign }: Scope, chronicleId: string): Promise<{ id: string }[]> {
    return db.rows(sql`
      SELECT id FROM entries WHERE campaign_id = ${campaign.id} AND chronicle_id = ${chronicleId}
      ORDER BY point, entry`);
  }

  /** Finds the events that hold the entry's versions, oldest first. */
  findVersionEvents({ db, campaign }: Scope, id: string): Promise<StoredEvent[]> {
    return db.rows(sql`
      SELECT event.* FROM entry_versions v, LATERAL (
        SELECT * FROM events WHERE campaign_id = v.campaign_id AND sequence = v.sequence LIMIT 1) event
      WHERE v.campaign_id = ${campaign.id} AND v.entry_id = ${id}
        AND NOT ${isUndone(campaign.id, sql`v.sequence`)}
      ORDER BY v.sequence`);
  }

  protected override rowColumns({ viewer }: Scope): Sql {
    return sql`${this.columns},
    (SELECT ${chronicleReference(viewer)} FROM ${CHRONICLE}) AS chronicle,
    coalesce((SELECT ${characterReferenceIn(viewer, 'c.subject_id')} FROM ${CHRONICLE}),
      ${characterReferenceIn(viewer, 'e.diarist_id')}) AS subject`;
  }

  protected override keyset(scope: Scope, query: DatedQuery, filters: Condition[]): KeysetQuery {
    const isPast = scope.asOf !== null && sql`e.point <= ${scope.asOf}`;
    return super.keyset(scope, { ...query, sort: query.sort ?? 'date' }, [...filters, isPast]);
  }

  protected override countAll(scope: Scope): Promise<number> {
    return visibleTotal(scope, 'entry');
  }

  private async isIn(scope: Scope, { chronicleId, subjectId }: EntryParent): Promise<Sql> {
    const inDiary = sql`e.diarist_id = ${subjectId}`;
    if (!chronicleId) return inDiary;
    // No index gives both in order, so the diary is left out unless the viewer sees some of it.
    const inChronicle = sql`e.chronicle_id = ${chronicleId}`;
    const seen = await scope.db.row(sql`${this.select(scope, inDiary, sql`e.id`)} LIMIT 1`);
    return seen ? sql`${inChronicle} OR ${inDiary}` : inChronicle;
  }

  private mentionKeyset(scope: Scope, query: DatedQuery, character: Sql): KeysetQuery {
    const isMention = sql`m.campaign_id = ${scope.campaign.id} AND m.character_id = ${character}
      AND ${scope.viewer.seesRow('m')}`;
    const from = sql`mentions m, ${rowByKey('entries', 'm.entry_id')} e`;
    return { ...this.keyset(scope, query, [isMention]), from };
  }
}

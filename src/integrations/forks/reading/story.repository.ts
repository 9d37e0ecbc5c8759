import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { RecordKind } from '../../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import { isVisibleRecord, recordColumns } from '../../../core/records/record.sql.js';
import { hasHappened } from '../../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { selectSeemingDeath } from '../../../core/visibility/seeming-death.sql.js';
import { dateAt, type StoryDate } from '../../../domain/dates/story-date.js';
import { pointOf } from '../../../domain/timeline/placing/position.js';
import { CHARACTERS } from '../../../modules/characters/character.record.js';
import { CHARACTERS_WITH_LIVES } from '../../../modules/characters/sql/character.sql.js';
import { currentKind, lifeStatus } from '../../../modules/characters/sql/life-status.sql.js';
import { visibleIn } from '../../../modules/deeds/deed.sql.js';
import { RECORD_KINDS } from '../../../modules/record-kinds.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Life, LifeEnd, StoryRecords } from '../story/story.js';

interface LifeRow extends Omit<Life, 'end'> {
  readonly id: string;
  /** The date is null if the viewer knows of the end, but does not see its deed. */
  readonly ending: (Omit<LifeEnd, 'date'> & { readonly date: StoryDate | null }) | null;
}

/** Reads all of a campaign that the viewer sees. A row may still hold values that are hidden. */
@Injectable()
export class StoryRepository {
  async listRecords(scope: Scope): Promise<StoryRecords> {
    const lists: [string, unknown[]][] = [];
    for (const kind of RECORD_KINDS as readonly RecordKind[]) {
      const records = await scope.db.rows(sql`
        SELECT ${recordColumns(kind, 'r')} FROM ${raw(RECORD_TABLES[kind.name])} r
        WHERE ${isVisibleRecord(kind, scope, 'r')} ORDER BY r.entry`);
      lists.push([kind.name, records]);
    }
    return Object.fromEntries(lists) as unknown as StoryRecords;
  }

  /** The lives of those who are born by the scope's date. */
  async listLives(scope: OrderedScope): Promise<Map<string, Life>> {
    const { db, viewer, order } = scope;
    const endId = sql`CASE WHEN ${hasHappened(scope, 'l.ended')} AND ${viewer.seesDeath('l')} THEN l.death_id
      ELSE (SELECT deed_id FROM (${selectSeemingDeath(scope)}) seeming LIMIT 1) END`;
    const rows = await db.rows<LifeRow>(sql`
      SELECT c.id, ${currentKind(scope)} AS kind, birth.facts->'sheet' AS sheet,
        CASE WHEN l.waking_id IS NOT NULL THEN
          json_build_object('deedId', l.waking_id, 'isSecret', l.waking_audience <> 'public') END AS waking,
        (SELECT json_build_object('deedId', d.id, 'entry', d.entry, 'position', ${order.position('d.position')},
            'date', CASE WHEN ${viewer.seesDeed('d')} THEN d.date END, 'isSecret', l.death_audience <> 'public')
          FROM deeds d WHERE d.campaign_id = l.campaign_id AND d.id = ending.id) AS ending
      FROM ${CHARACTERS_WITH_LIVES}, ${rowByKey('deeds', 'c.id')} birth,
        LATERAL (SELECT ${endId} AS id OFFSET 0) ending
      WHERE ${isVisibleRecord(CHARACTERS, scope, 'c')} AND ${lifeStatus(scope)} <> 'unborn'
      ORDER BY c.entry`);
    return new Map(
      rows.map(({ id, ending, ...life }) => {
        const end = ending && { ...ending, date: ending.date ?? dateAt(pointOf(ending.position)) };
        return [id, { ...life, end }];
      }),
    );
  }

  /** The deeds that have happened by the scope's date. */
  async listDeedIds(scope: OrderedScope): Promise<string[]> {
    const rows = await scope.db.rows<{ id: string }>(
      sql`SELECT d.id FROM deeds d WHERE ${visibleIn(scope)}`,
    );
    return rows.map(({ id }) => id);
  }

  /** Every duel, seen or not, and whether its beheading has been retracted. */
  listDuels({ db, campaign }: Scope): Promise<{ id: string; isRetracted: boolean }[]> {
    return db.rows(sql`
      SELECT id, NOT EXISTS (
        SELECT FROM deeds WHERE campaign_id = u.campaign_id AND id = u.beheading_id OFFSET 0) AS is_retracted
      FROM duels u WHERE campaign_id = ${campaign.id} ORDER BY entry`);
  }
}

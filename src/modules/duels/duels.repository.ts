import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import { matchesAll } from '../../core/api/paging/filters.sql.js';
import { listPage } from '../../core/api/paging/keyset.sql.js';
import { sortFieldOf, type Page } from '../../core/api/paging/page.js';
import type { Scope } from '../../core/auth/scope.js';
import { findIdOf } from '../../core/external-ids/external-names.repository.js';
import { toRecordFilters } from '../../core/records/record-filters.sql.js';
import { andTimestamps } from '../../core/records/timestamps.sql.js';
import { isWithinPlace } from '../../core/references/places.sql.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { CharacterState } from '../../domain/rules/character-state.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { and } from '../../platform/database/db.js';
import type { DuelQuery } from './dto/duel.dto.js';
import type { DuelStatus } from './duel-status.js';
import type { DuelRecord, ExchangeEntity } from './duel.entity.js';
import { toIds } from './fighters.js';

const HAS_STATUS: Record<DuelStatus, Sql> = {
  challenged: sql`u.is_challenge`,
  open: sql`u.outcome IS NULL AND NOT u.is_challenge`,
  ended: sql`u.outcome IS NOT NULL`,
};

@Injectable()
export class DuelsRepository {
  /** The query's `character` and `place` must be ids. */
  list(scope: Scope, query: DuelQuery): Promise<Page<DuelRecord>> {
    const { sort = 'entry', status, character, place, beheading } = query;
    const entry = ['u.entry', 'number'] as const;
    return listPage(scope, query, {
      sort,
      by: sortFieldOf(sort) === 'date' ? [['u.date_from', 'number'], entry] : [entry],
      select: duelColumns(scope),
      from: sql`duels u`,
      where: and(
        isVisible(scope),
        status && HAS_STATUS[status],
        character && hasFighter(character),
        place && hasPlace(scope, (column) => isWithinPlace(scope, column, place)),
        beheading && sql`u.beheading_id = ${beheading}`,
        matchesAll('u', toRecordFilters(scope, 'duel', 'u', query)),
      ),
    });
  }

  async findById(scope: Scope, name: string): Promise<DuelRecord | undefined> {
    const id = await findIdOf(scope, { type: 'duel', alias: 'u', where: isVisible(scope) }, name);
    return id === undefined ? id : (await this.findWhere(scope, sql`u.id = ${id}`))[0];
  }

  findByIds(scope: Scope, ids: readonly string[]): Promise<DuelRecord[]> {
    return this.findWhere(scope, sql`u.id = ANY(${ids})`);
  }

  findByBeheading(scope: Scope, beheadingId: string): Promise<DuelRecord[]> {
    return this.findWhere(scope, sql`u.beheading_id = ${beheadingId}`);
  }

  findByFighter(scope: Scope, characterId: string): Promise<DuelRecord[]> {
    return this.findWhere(scope, hasFighter(characterId));
  }

  /** The challenges by and to this character. */
  findChallenges(scope: Scope, characterId: string): Promise<DuelRecord[]> {
    return this.findWhere(scope, and(HAS_STATUS.challenged, hasFighter(characterId)));
  }

  findByPlace(scope: Scope, placeId: string): Promise<DuelRecord[]> {
    return this.findWhere(
      scope,
      hasPlace(scope, (column) => sql`${raw(column)} = ${placeId}`),
    );
  }

  /**
   * Leaves out exchanges written after the duel's row was read: that row does not say whether
   * they are concealed.
   */
  findExchanges({ db, campaign }: Scope, duels: readonly DuelRecord[]): Promise<ExchangeEntity[]> {
    const counts = duels.map(({ standing }) => standing.exchanges);
    return db.rows(sql`
      SELECT x.* FROM unnest(${toIds(duels)}::uuid[], ${counts}::integer[]) u (id, count), LATERAL (
        SELECT * FROM exchanges
        WHERE campaign_id = ${campaign.id} AND duel_id = u.id AND number <= u.count OFFSET 0) x
      ORDER BY x.number`);
  }

  async hasExchangeAfter(
    { db, campaign }: Scope,
    duelId: string,
    characterId: string,
    number: number,
  ): Promise<boolean> {
    const row = await db.row(sql`
      SELECT FROM exchanges WHERE campaign_id = ${campaign.id} AND duel_id = ${duelId}
        AND number > ${number} AND character_id = ${characterId} LIMIT 1`);
    return row !== undefined;
  }

  async findOpenDuelId({ db, campaign }: Scope, characterId: string): Promise<string | undefined> {
    const row = await db.row<{ duelId: string }>(sql`
      SELECT duel_id FROM engagements WHERE campaign_id = ${campaign.id} AND character_id = ${characterId}`);
    return row?.duelId;
  }

  /** Each character's state at the end of the date, whoever the viewer is; null before birth. */
  async findStates(
    { db, campaign }: Scope,
    date: StoryDate,
    characters: readonly { readonly id: string }[],
  ): Promise<Map<string, CharacterState | null>> {
    const rows = await db.rows<{ id: string; state: CharacterState | null }>(sql`
      SELECT f.id, ${stateBefore(campaign.id, sql`f.id`, sql`${endOf(date.end)}`)} AS state
      FROM unnest(${toIds(characters)}::uuid[]) f (id)`);
    return new Map(rows.map(({ id, state }) => [id, state]));
  }

  private findWhere(scope: Scope, condition: Sql): Promise<DuelRecord[]> {
    return scope.db.rows(sql`
      SELECT ${duelColumns(scope)} FROM duels u WHERE ${and(isVisible(scope), condition)} ORDER BY u.entry`);
  }
}

function duelColumns({ viewer }: Scope): Sql {
  return sql`u.* ${andTimestamps(viewer, 'duel', 'u')}`;
}

/** `matches` tests a column that names a place: an exchange's, or a challenge's own. */
function hasPlace({ campaign }: Scope, matches: (column: string) => Sql): Sql {
  return sql`u.id = ANY(ARRAY(
    SELECT duel_id FROM exchanges WHERE campaign_id = ${campaign.id} AND ${matches('place_id')}
    UNION ALL
    SELECT id FROM duels WHERE campaign_id = ${campaign.id} AND ${matches('proposed_place_id')}))`;
}

function hasFighter(characterId: string): Sql {
  return sql`u.fighter_ids @> ARRAY[${characterId}::uuid]`;
}

/** True for the duels `u` that the viewer sees, and that have begun as of the scope's date. */
function isVisible({ campaign, viewer, asOf }: Scope): Sql {
  return and(
    sql`u.campaign_id = ${campaign.id}`,
    viewer.seesAudience('u'),
    asOf !== null && sql`u.date_from <= ${asOf}`,
  );
}

import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { Subject } from '../../../core/event-store/revisions/revision-outline.js';
import { selectLinksThatMayLeadTo } from '../../../core/prose/links.sql.js';
import { RECORD_TABLES, type RecordName } from '../../../core/records/record-tables.js';
import { selectKnownIds } from '../../../core/visibility/known-secrets.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { charactersIn } from '../../../domain/timeline/deed.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { RecordKey } from '../feed-subjects.js';

/** A changed deed's people and position, either now or before the change. */
export interface ChangedDeed {
  readonly id: string;
  readonly isBirth: boolean;
  readonly people: readonly string[];
  /** At or before the deed's position. */
  readonly from: string;
}

/** Lists the records that a change can affect, whether or not the viewer sees them. */
@Injectable()
export class ChangeCandidatesRepository {
  listAll(scope: Scope, subject: Subject): Promise<RecordKey[]> {
    return scope.db.rows(
      sql`SELECT ${subject}::text AS subject, id FROM (${selectRecords(scope, subject)}) r`,
    );
  }

  async findEntries(scope: Scope, subject: Subject, ids: string[]): Promise<Map<string, number>> {
    const rows = await scope.db.rows<{ id: string; entry: number }>(
      sql`SELECT * FROM (${selectRecords(scope, subject)}) r WHERE id = ANY(${ids})`,
    );
    return new Map(rows.map(({ id, entry }) => [id, entry]));
  }

  async findDisguised({ db, campaign, viewer }: Scope, ids: string[]): Promise<Set<string>> {
    const rows = await db.rows<{ id: string }>(sql`
      SELECT id FROM characters c
      WHERE campaign_id = ${campaign.id} AND id = ANY(${ids}) AND ${viewer.isConcealed('c')}`);
    return new Set(rows.map(({ id }) => id));
  }

  /** The ids of the places that were merged into these, which other records may still hold. */
  async findMergedPlaceIds({ db, campaign }: Scope, ids: string[]): Promise<string[]> {
    const rows = await db.rows<{ id: string }>(sql`
      SELECT merged->>'id' AS id FROM places p, json_array_elements(p.merged_from) merged
      WHERE p.campaign_id = ${campaign.id} AND p.id = ANY(${ids})`);
    return rows.map(({ id }) => id);
  }

  /** The characters whose memberships of these groups differ from those at the event `sequence`. */
  async listChangedMembers(
    { db, campaign }: Scope,
    groupIds: string[],
    sequence: number,
  ): Promise<RecordKey[]> {
    if (groupIds.length === 0) return [];
    return db.rows(sql`
      SELECT DISTINCT 'character' AS subject, changed.id FROM unnest(${groupIds}::uuid[]) wanted, LATERAL (
        SELECT member->>'character' AS id FROM (
          SELECT 'now' AS state, members FROM groups WHERE campaign_id = ${campaign.id} AND id = wanted
          UNION ALL (
            SELECT 'before', (data->'members')::json FROM events
            WHERE campaign_id = ${campaign.id} AND type IN ('group.created', 'group.updated')
              AND data->>'id' = wanted::text AND sequence <= ${sequence}
            ORDER BY sequence DESC LIMIT 1)) states, jsonb_array_elements(members::jsonb) member
        GROUP BY member HAVING min(state) = max(state)) changed`);
  }

  /** All who have fought in these duels. They come from the log, since a duel may be deleted. */
  async listFighters({ db, campaign }: Scope, duelIds: string[]): Promise<RecordKey[]> {
    if (duelIds.length === 0) return [];
    return db.rows(sql`
      SELECT DISTINCT 'character' AS subject, fighter.id FROM unnest(${duelIds}::text[]) wanted, LATERAL (
        SELECT data::jsonb FROM events
        WHERE campaign_id = ${campaign.id} AND data->>'id' = wanted AND type NOT IN ('duel.exchanged', 'duel.dice-changed') OFFSET 0) e,
      jsonb_array_elements_text(
        jsonb_path_query_array(e.data, '$.fighters[*].id') || coalesce(e.data->'fighterIds', '[]')) fighter (id)`);
  }

  /** The records of a kind that the viewer's own characters are let in on. */
  async listKnown(scope: Scope, name: RecordName): Promise<RecordKey[]> {
    if (scope.viewer.ownCharacters.length === 0) return [];
    return scope.db.rows(
      sql`SELECT ${name}::text AS subject, id FROM (${selectKnownIds(scope, name)}) known`,
    );
  }

  /** The records and deeds with a link that may lead to any of `ids`. */
  listLinking(scope: Scope, ids: string[]): Promise<RecordKey[]> {
    return scope.db.rows(
      sql`SELECT DISTINCT type AS subject, id FROM (${selectLinksThatMayLeadTo(scope, ids)}) l`,
    );
  }

  findDeeds(scope: Scope, ids: string[]): Promise<ChangedDeed[]> {
    return selectDeeds(scope, sql`SELECT unnest(${ids}::uuid[])`);
  }

  findDeedsOfCharacters(scope: Scope, ids: string[]): Promise<ChangedDeed[]> {
    return selectDeeds(
      scope,
      sql`SELECT deed_id FROM parts WHERE campaign_id = ${scope.campaign.id} AND character_id = ANY(${ids})`,
    );
  }

  listPrizes({ db, campaign }: Scope): Promise<RecordKey[]> {
    return db.rows(sql`
      SELECT 'deed' AS subject, id FROM deeds WHERE campaign_id = ${campaign.id} AND kind = 'prize'`);
  }

  /** What reads differently once the present has moved: ages, and what is or was part of a plan. */
  listAffectedByPresent({ db, campaign, viewer }: Scope): Promise<RecordKey[]> {
    return db.rows(sql`
      SELECT 'duel' AS subject, duel_id AS id FROM engagements WHERE campaign_id = ${campaign.id}
      UNION
      SELECT 'character', id FROM characters
      WHERE campaign_id = ${campaign.id} AND (born_at IS NOT NULL OR kind <> 'immortal' OR public_kind IS NOT NULL)
      UNION
      SELECT 'character', p.character_id FROM deeds d, LATERAL (
        SELECT character_id FROM parts WHERE campaign_id = d.campaign_id AND deed_id = d.id OFFSET 0) p
      WHERE d.campaign_id = ${campaign.id} AND ${viewer.holdsSecret('d')}`);
  }

  /**
   * The deeds' people and heirs, with their later deeds. A masked verdict depends on the sheets
   * before it, and Quickening that was gained in secret passes from heir to heir. Anyone who was at
   * a death may be its heir for the viewer. If the viewer reads
   * a life in another order than the stored one, any of its deeds may be a later one.
   */
  async listLaterInLives(
    { db, campaign, viewer, order }: OrderedScope,
    ruleset: Ruleset | undefined,
    deeds: readonly ChangedDeed[],
  ): Promise<RecordKey[]> {
    if (!viewer.readsMechanics && viewer.ownCharacters.length === 0) return [];
    const reordered = order.moves.flatMap(({ deed }) => charactersIn(deed));
    const starts = deeds.flatMap(({ people, from }) => people.map((id) => ({ id, since: from })));
    return db.rows(sql`
      WITH RECURSIVE reached (id, since) AS (
        SELECT id, since COLLATE "C" FROM json_to_recordset(${JSON.stringify(starts)}) m (id uuid, since text)
        UNION
        SELECT l.* FROM reached r, LATERAL (
          SELECT p.character_id, l.ended FROM lives l, LATERAL (
            SELECT character_id FROM parts WHERE campaign_id = l.campaign_id AND deed_id = l.death_id OFFSET 0) p
          WHERE l.campaign_id = ${campaign.id} AND l.character_id = r.id AND l.heir_id IS NOT NULL OFFSET 0) l
        WHERE ${ruleset?.lineagePool !== undefined})
      SELECT 'character' AS subject, id FROM reached
      UNION
      SELECT 'deed', p.deed_id FROM (
        SELECT id, CASE WHEN id = ANY(${reordered}::uuid[]) THEN '' ELSE min(since) END AS since
        FROM reached GROUP BY id) r, LATERAL (
        SELECT deed_id FROM parts
        WHERE campaign_id = ${campaign.id} AND character_id = r.id AND position > r.since OFFSET 0) p`);
  }
}

function selectRecords({ campaign }: Scope, subject: Subject): Sql {
  if (subject === 'campaign') return sql`SELECT ${campaign.id}::uuid AS id, 0 AS entry`;
  return sql`SELECT id, entry FROM ${raw(RECORD_TABLES[subject])} WHERE campaign_id = ${campaign.id}`;
}

function selectDeeds({ db, campaign }: Scope, ids: Sql): Promise<ChangedDeed[]> {
  return db.rows(sql`
    SELECT d.id, d.kind = 'birth' AS is_birth, d.position AS "from",
      ARRAY(SELECT character_id::text FROM parts WHERE campaign_id = d.campaign_id AND deed_id = d.id) AS people
    FROM (SELECT DISTINCT ${campaign.id}::uuid AS campaign_id, id FROM (${ids}) i (id)) w, ${rowByKey('deeds', 'w.id')} d`);
}

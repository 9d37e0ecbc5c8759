import { Injectable } from '@nestjs/common';
import { snakeCase } from 'es-toolkit';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { SluggedKind } from '../../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import { namesRecordFor, slugsWithRecords } from '../../../core/slugs/record-slugs.sql.js';
import type { CharacterKind } from '../../../domain/rules/character-state.js';
import { CHARACTERS } from '../../../modules/characters/character.record.js';
import type { EntryRecord } from '../../../modules/chronicles/entries/entry.record.js';
import { GROUPS } from '../../../modules/groups/group.record.js';
import { PLACES, type PlaceRecord } from '../../../modules/places/place.record.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { hasColumn } from '../columns.js';
import { DEED_COLUMNS } from '../deed-columns.js';
import { hiddenMergedIds } from '../secrecy.js';

/** A name, alias or slug by which an import would find the record. */
export interface RecordName {
  readonly id: string;
  readonly name: string;
}

export type EntryLinks = Pick<EntryRecord, 'id' | 'authorVisibility' | 'mentions'>;

/**
 * Reads what an export needs and no API reply shows: which names are ambiguous, and visibilities
 * that a merge can raise. Only visible records count as namesakes, or a slug would reveal the others.
 */
@Injectable()
export class SpreadsheetExportRepository {
  listCharacterNames(scope: Scope): Promise<RecordName[]> {
    return scope.db.rows(selectNames(scope, CHARACTERS));
  }

  listPlaceNames(scope: Scope): Promise<RecordName[]> {
    return scope.db.rows(selectNames(scope, PLACES));
  }

  listGroupNames(scope: Scope): Promise<RecordName[]> {
    const { db, campaign, viewer } = scope;
    return db.rows(sql`
      SELECT id, name FROM groups r WHERE campaign_id = ${campaign.id} AND ${GROUPS.isVisible(viewer, 'r')}
      UNION ALL ${selectSlugs(scope, GROUPS)}`);
  }

  /** Whether any record of the type has `fields`, even one that is hidden from the viewer. */
  async hasFields({ db, campaign }: Scope, type: SpreadsheetType): Promise<boolean> {
    if (!hasColumn(type, 'tags')) return false;
    const table = raw(type in DEED_COLUMNS ? 'deeds' : snakeCase(type));
    const row = await db.row(sql`
      SELECT id FROM ${table} WHERE campaign_id = ${campaign.id} AND fields::text <> '{}' LIMIT 1`);
    return row !== undefined;
  }

  /** The characters, places and groups that the viewer sees and a guest does not, or takes for mortal. */
  async findHiddenIds(scope: Scope): Promise<Set<string>> {
    const { db, campaign, viewer } = scope;
    const rows = await db.rows<{ id: string }>(sql`
      SELECT id FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('c')}
        AND (visibility <> 'public' OR public_kind IS NOT NULL AND NOT ${viewer.isDisguised('c')})
      UNION ALL
      SELECT id FROM (${selectWokenInSecret(scope)}) woken
      UNION ALL
      SELECT id FROM places p WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('p')}
        AND visibility <> 'public'
      UNION ALL
      SELECT id FROM groups g WHERE campaign_id = ${campaign.id} AND ${GROUPS.isVisible(viewer, 'g')}
        AND visibility <> 'public'`);
    return new Set(rows.map(({ id }) => id));
  }

  /** The kind that a guest reads for each immortal whose waking the viewer sees and a guest does not. */
  async findStatedKinds(scope: Scope): Promise<Map<string, CharacterKind>> {
    const rows = await scope.db.rows<{ id: string; kind: CharacterKind }>(
      selectWokenInSecret(scope),
    );
    return new Map(rows.map(({ id, kind }) => [id, kind]));
  }

  /** The records and deeds that are at a hidden place which was merged into a more open one. */
  async findSecretlyPlacedIds({ db, campaign }: Scope): Promise<Set<string>> {
    const own = sql`campaign_id = ${campaign.id}`;
    const merged = await db.rows<Pick<PlaceRecord, 'visibility' | 'knownTo' | 'mergedFrom'>>(sql`
      SELECT visibility, known_to, merged_from FROM places WHERE ${own} AND merged_from::text <> '[]'`);
    const ids = merged.flatMap(hiddenMergedIds);
    if (ids.length === 0) return new Set();
    const rows = await db.rows<{ id: string }>(sql`
      SELECT id FROM deeds WHERE ${own} AND place = ANY(${ids})
      UNION ALL SELECT id FROM entries WHERE ${own} AND place_id = ANY(${ids})
      UNION ALL SELECT id FROM story_events WHERE ${own} AND place_id = ANY(${ids})
      UNION ALL SELECT id FROM places WHERE ${own} AND parent_id = ANY(${ids})`);
    return new Set(rows.map(({ id }) => id));
  }

  findEntryLinks({ db, campaign }: Scope, ids: readonly string[]): Promise<EntryLinks[]> {
    return db.rows(sql`
      SELECT id, author_visibility, mentions FROM entries
      WHERE campaign_id = ${campaign.id} AND id = ANY(${ids})`);
  }
}

function selectWokenInSecret({ campaign, viewer }: Scope): Sql {
  return sql`
    SELECT c.id, c.kind FROM characters c, ${rowByKey('lives', 'c.id')} l, ${rowByKey('deeds', 'l.waking_id')} d
    WHERE c.campaign_id = ${campaign.id} AND c.kind <> 'immortal' AND d.visibility <> 'public'
      AND ${viewer.seesRow('c')} AND ${viewer.seesWaking('l')} AND NOT ${viewer.isDisguised('c')}`;
}

function selectNames(scope: Scope, kind: SluggedKind): Sql {
  const { campaign, viewer } = scope;
  return sql`
    SELECT r.id, n.name FROM ${raw(RECORD_TABLES[kind.name])} r, LATERAL (
      SELECT r.name UNION ALL
      SELECT a.name FROM json_to_recordset(r.aliases) a (name text, visibility text, "knownTo" uuid[]),
        LATERAL (SELECT a.visibility, a."knownTo" AS known_to) secrecy
      WHERE ${viewer.seesRow('secrecy')}) n
    WHERE r.campaign_id = ${campaign.id} AND ${viewer.seesRow('r')}
    UNION ALL ${selectSlugs(scope, kind)}`;
}

function selectSlugs(scope: Scope, kind: SluggedKind): Sql {
  return sql`SELECT s.id, s.slug FROM ${slugsWithRecords(scope, kind)} AND ${namesRecordFor(scope.viewer, kind)}`;
}

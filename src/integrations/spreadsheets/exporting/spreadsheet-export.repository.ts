import { Injectable } from '@nestjs/common';
import { snakeCase } from 'es-toolkit';
import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import type { SluggedKind } from '../../../core/records/record-kind.js';
import { RECORD_TABLES } from '../../../core/records/record-tables.js';
import { namesRecordFor, slugsWithRecords } from '../../../core/slugs/record-slugs.sql.js';
import type { DeedSecrecy, Visibility } from '../../../domain/visibility.js';
import { CHARACTERS } from '../../../modules/characters/character.record.js';
import { GROUPS } from '../../../modules/groups/group.record.js';
import { PLACES } from '../../../modules/places/place.record.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';

/** A name, alias or slug by which an import would find the record. */
export interface RecordName {
  readonly id: string;
  readonly name: string;
}

export type DeedLevels = Pick<DeedSecrecy, 'visibility' | 'victorVisibility'>;

type VisibilityById = ReadonlyMap<string, Visibility>;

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

  /** Whether any record of the type has a field, seen or not. */
  async hasFields({ db, campaign }: Scope, type: SpreadsheetType): Promise<boolean> {
    if (type === 'teachers') return false;
    const table = raw(type === 'beheadings' ? 'deeds' : snakeCase(type));
    const row = await db.row(sql`
      SELECT id FROM ${table} WHERE campaign_id = ${campaign.id} AND fields::text <> '{}' LIMIT 1`);
    return row !== undefined;
  }

  /** The characters, places and groups that the viewer sees and a guest does not, or takes for mortal. */
  async findHiddenIds({ db, campaign, viewer }: Scope): Promise<Set<string>> {
    const rows = await db.rows<{ id: string }>(sql`
      SELECT id FROM characters c WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('c')}
        AND (visibility <> 'public' OR public_kind IS NOT NULL AND NOT ${viewer.isDisguised('c')})
      UNION ALL
      SELECT id FROM places p WHERE campaign_id = ${campaign.id} AND ${viewer.seesRow('p')}
        AND visibility <> 'public'
      UNION ALL
      SELECT id FROM groups g WHERE campaign_id = ${campaign.id} AND ${GROUPS.isVisible(viewer, 'g')}
        AND visibility <> 'public'`);
    return new Set(rows.map(({ id }) => id));
  }

  findAuthorVisibilities(scope: Scope, entryIds: string[]): Promise<VisibilityById> {
    const query = sql`
      SELECT id, author_visibility AS visibility FROM entries
      WHERE campaign_id = ${scope.campaign.id} AND id = ANY(${entryIds})`;
    return findVisibilities(scope, query);
  }

  async findDeedSecrecy({ db, campaign }: Scope, ids: string[]): Promise<Map<string, DeedLevels>> {
    const rows = await db.rows<DeedLevels & { id: string }>(sql`
      SELECT id, visibility, victor_visibility FROM deeds
      WHERE campaign_id = ${campaign.id} AND id = ANY(${ids})`);
    return new Map(rows.map((row) => [row.id, row]));
  }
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

async function findVisibilities({ db }: Scope, query: Sql): Promise<VisibilityById> {
  const rows = await db.rows<{ id: string; visibility: Visibility }>(query);
  return new Map(rows.map(({ id, visibility }) => [id, visibility]));
}

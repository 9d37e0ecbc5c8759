import { Injectable } from '@nestjs/common';
import sql, { raw } from 'sql-template-tag';
import { arrayOf } from '../../platform/database/prepared.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Reference } from '../api/fields/reference.js';
import type { Scope } from '../auth/scope.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import type { ReferenceKind } from './reference-map.js';

@Injectable()
export class ReferencesRepository {
  async findBy(
    { db, campaign, viewer }: Scope,
    noun: ReferenceKind,
    column: 'id' | 'slug',
    values: readonly string[],
  ): Promise<Reference[]> {
    if (values.length === 0) return [];
    return db.prepared.rows(sql`
      SELECT r.* FROM unnest(${arrayOf(values, column === 'id' ? 'uuid' : 'text')}) wanted, LATERAL (
        SELECT id, slug, name FROM ${raw(RECORD_TABLES[noun])} r
        WHERE campaign_id = ${campaign.id} AND ${raw(column)} = wanted AND ${viewer.seesRow('r')}
        LIMIT 1) r`);
  }

  /** Finds the character that each id or slug of a merged character (`term`) now names. */
  async findMerged(
    { db, campaign, viewer }: Scope,
    terms: readonly string[],
  ): Promise<(Reference & { term: string })[]> {
    if (terms.length === 0) return [];
    return db.rows(sql`
      SELECT t.term, c.id, c.slug, c.name FROM character_terms t, ${rowByKey('characters', 't.character_id')} c
      WHERE t.campaign_id = ${campaign.id} AND t.kind = 'former' AND t.term = ANY(${terms})
        AND ${viewer.seesRow('t')} AND ${viewer.seesRow('c')}`);
  }

  async isHolyGround({ db, campaign }: Scope, placeId: string | null): Promise<boolean> {
    const place = await db.row(sql`
      SELECT FROM places WHERE campaign_id = ${campaign.id} AND id = ${placeId} AND holy_ground`);
    return place !== undefined;
  }
}

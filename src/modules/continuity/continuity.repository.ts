import { Injectable } from '@nestjs/common';
import sql, { join, raw } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { RECORD_KINDS, SLUGGED_NAMES } from '../record-kinds.js';

@Injectable()
export class ContinuityRepository {
  /** Gives the viewer's slugs for these records of any kind, by id. */
  async findSlugs(
    { db, campaign, viewer }: Scope,
    ids: readonly string[],
  ): Promise<Map<string, string>> {
    const selects = RECORD_KINDS.filter(({ name }) => SLUGGED_NAMES.includes(name)).map(
      (
        kind,
      ) => sql`(SELECT id, ${slugIn(viewer, 'r', kind)} AS slug FROM ${raw(RECORD_TABLES[kind.name])} r
        WHERE campaign_id = ${campaign.id} AND id = wanted OFFSET 0)`,
    );
    const rows = await db.rows<{ id: string; slug: string }>(
      sql`SELECT found.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (${join(selects, ' UNION ALL ')}) found`,
    );
    return new Map(rows.map(({ id, slug }) => [id, slug]));
  }
}

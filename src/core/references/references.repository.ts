import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import { arrayOf } from '../../platform/database/prepared.js';
import type { Reference } from '../api/fields/reference.js';
import type { Scope } from '../auth/scope.js';
import { findByExternalNames } from '../external-ids/external-names.repository.js';
import type { SluggedKind } from '../records/record-kind.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import { selectBySlug, slugIn } from '../slugs/record-slugs.sql.js';
import type { ReferenceDetails, ReferenceKind } from './reference-map.js';

/** A record that was found by `key`, with the slug that the viewer reads. */
export interface ReferenceRow extends Reference, ReferenceDetails {
  readonly key: string;
}

@Injectable()
export class ReferencesRepository {
  async findByIds(
    scope: Scope,
    noun: ReferenceKind,
    ids: readonly string[],
  ): Promise<ReferenceRow[]> {
    if (ids.length === 0) return [];
    const { db, campaign, viewer } = scope;
    return db.prepared.rows(sql`
      SELECT r.* FROM unnest(${arrayOf(ids, 'uuid')}) wanted, LATERAL (
        SELECT ${referenceColumns(scope, noun)} FROM ${raw(RECORD_TABLES[noun])} named
        WHERE campaign_id = ${campaign.id} AND id = wanted AND ${viewer.seesRow('named')}
        LIMIT 1) r`);
  }

  /** Also takes former slugs, and the ids of merged records. */
  async findBySlugs(
    scope: Scope,
    noun: ReferenceKind,
    slugs: readonly string[],
  ): Promise<ReferenceRow[]> {
    if (slugs.length === 0) return [];
    return scope.db.prepared.rows(sql`
      SELECT r.* FROM unnest(${arrayOf(slugs, 'text')}) wanted,
        LATERAL (${selectBySlug(scope, kindOf(noun), sql`wanted`, referenceColumns(scope, noun))}) r`);
  }

  /** Gives the id that each `ext:` name leads to. */
  findByExternalNames(
    scope: Scope,
    type: ReferenceKind,
    names: readonly string[],
  ): Promise<Map<string, string>> {
    const search = { type, alias: 'named', where: scope.viewer.seesRow('named') };
    return findByExternalNames(scope, search, names);
  }

  async isHolyGround({ db, campaign }: Scope, placeId: string | null): Promise<boolean> {
    const place = await db.row(sql`
      SELECT FROM places WHERE campaign_id = ${campaign.id} AND holy_ground AND id = coalesce((
        SELECT id FROM record_slugs
        WHERE campaign_id = ${campaign.id} AND type = 'place' AND slug = ${placeId} LIMIT 1), ${placeId})`);
    return place !== undefined;
  }
}

export function kindOf(name: ReferenceKind): SluggedKind {
  return { name, isVisible: (viewer, alias) => viewer.seesRow(alias) };
}

function referenceColumns({ viewer }: Scope, noun: ReferenceKind): Sql {
  return sql`wanted AS key, named.id, ${slugIn(viewer, 'named', kindOf(noun))} AS slug, named.name,
    named.slug AS storyteller_slug, ${raw(noun === 'character' ? 'named.born' : 'NULL')} AS born`;
}

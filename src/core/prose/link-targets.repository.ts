import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { snakeCase, uniq } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { toLinkKey, type LinkHead } from '../../domain/prose/links.js';
import { findProviders } from '../../platform/find-providers.js';
import type { Scope } from '../auth/scope.js';
import { isUndone } from '../event-store/undone.sql.js';
import type { BaseRecord, RecordKind } from '../records/record-kind.js';
import { RECORD_TABLES } from '../records/record-tables.js';
import { RecordRepository } from '../records/record.repository.js';
import { audienceOf } from '../visibility/published-as.js';
import { LinkTargets, type Candidate, type LinkableRecord } from './link-targets.js';

const FIELDS = [
  ...['id', 'entry', 'visibility', 'knownTo', 'name', 'title'],
  ...['slug', 'slugsByAudience', 'aliases', 'mergedFrom', 'externalIds'],
];

type Row = Pick<Candidate, 'type' | 'key' | 'namedAt'> & { readonly record: LinkableRecord };

@Injectable()
export class LinkTargetsRepository {
  private kinds?: RecordKind[];

  constructor(private readonly discovery: DiscoveryService) {}

  /** Looks up, in one query, all the records that these links may lead to for the viewer. */
  async load(scope: Scope, links: readonly LinkHead[]): Promise<LinkTargets> {
    const { db, campaign, viewer } = scope;
    if (links.length === 0) return new LinkTargets(viewer, []);
    const ids = uniq(links.flatMap(({ binding }) => binding?.id ?? []));
    const keys = uniq([...uniq(links.map(({ name }) => name)).map(toLinkKey), ...ids]);
    const selects = this.linkableKinds.map((kind) => selectCandidates(scope, kind));
    const wasSeen = sql`name_visibility = ANY(${viewer.visibilities})
      AND NOT ${isUndone(campaign.id, sql`sequence`)}`;
    const rows = await db.rows<Row>(sql`
      WITH found AS (
        SELECT n.* FROM unnest(${keys}::text[]) wanted, LATERAL (
          SELECT id, type, key, min(sequence) FILTER (WHERE ${wasSeen}) AS named_at,
            max(sequence) FILTER (WHERE ${wasSeen}) AS last_named_at
          FROM link_names WHERE campaign_id = ${campaign.id} AND key = wanted
          GROUP BY id, type, key) n
        UNION ALL
        SELECT n.* FROM unnest(${ids}::uuid[]) wanted, LATERAL (
          SELECT id, type, id::text, NULL::bigint, NULL::bigint FROM link_names
          WHERE campaign_id = ${campaign.id} AND id = wanted LIMIT 1) n)
      ${join(selects, ' UNION ALL ')}`);
    return new LinkTargets(
      viewer,
      rows.map(({ record, ...found }) => ({ ...record, ...found })),
    );
  }

  private get linkableKinds(): RecordKind[] {
    this.kinds ??= findProviders<RecordRepository<BaseRecord>>(this.discovery, RecordRepository)
      .map(({ kind }) => kind)
      .filter(({ linkable }) => linkable);
    return this.kinds;
  }
}

function selectCandidates({ campaign, viewer }: Scope, kind: RecordKind): Sql {
  const fields = FIELDS.filter((field) => field in kind.schema.shape);
  const pairs = fields.map((field) => `'${field}', r.${snakeCase(field)}`).join(', ');
  // A chronicle's events do not say that it was hidden with its subject, only when it was revealed.
  const revealedAt =
    kind.name === 'chronicle'
      ? sql`(r.entry_by_audience->>${audienceOf(viewer)}::text)::bigint`
      : sql`NULL`;
  return sql`
    SELECT f.type, f.key, CASE WHEN f.last_named_at < ${revealedAt} THEN NULL ELSE f.named_at END AS named_at,
      json_build_object(${raw(pairs)}) AS record
    FROM found f, LATERAL (
      SELECT * FROM ${raw(RECORD_TABLES[kind.name])}
      WHERE campaign_id = ${campaign.id} AND id = f.id LIMIT 1) r
    WHERE f.type = ${kind.name} AND ${kind.isVisible(viewer, 'r')}`;
}

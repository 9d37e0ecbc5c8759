import { Injectable } from '@nestjs/common';
import sql, { join, raw } from 'sql-template-tag';
import { VISIBILITIES, type Visibility } from '../../domain/visibility.js';
import type { Scope } from '../auth/scope.js';
import type { SluggedKind } from '../records/record-kind.js';
import { asAudience } from '../visibility/published-as.js';
import { namesRecordFor, slugsWithRecords } from './record-slugs.sql.js';

/** A slug, with whether it names the record for each audience. */
export type HeldSlug = Readonly<{ id: string; slug: string } & Record<Visibility, boolean>>;

@Injectable()
export class SlugsRepository {
  /** Every slug that names one of these records for the viewer, former ones included. */
  findByRecords(
    scope: Scope,
    kind: SluggedKind,
    ids: readonly string[],
  ): Promise<{ id: string; slug: string }[]> {
    return scope.db.rows(sql`
      SELECT s.id, s.slug FROM ${slugsWithRecords(scope, kind)}
        AND s.id = ANY(${ids}) AND ${namesRecordFor(scope.viewer, kind)}`);
  }

  /** Finds the slugs that are one of `bases`, with or without a number. Hidden records count. */
  findHeld(scope: Scope, kind: SluggedKind, bases: readonly string[]): Promise<HeldSlug[]> {
    const flags = VISIBILITIES.map((audience) => {
      const { viewer } = asAudience(scope, audience);
      return sql`${namesRecordFor(viewer, kind)} AS ${raw(`"${audience}"`)}`;
    });
    const held = sql`SELECT s.id, s.slug, ${join(flags)} FROM ${slugsWithRecords(scope, kind)}`;
    // The colon is the character after the digits.
    return scope.db.rows(sql`
      SELECT held.* FROM unnest(${[...new Set(bases)]}::text[]) base, LATERAL (
        ${held} AND s.slug = base
        UNION ALL
        ${held} AND s.slug > base || '-0' AND s.slug < base || '-:' OFFSET 0) held`);
  }
}

import { Injectable } from '@nestjs/common';
import sql, { join } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { findIdOf } from '../../../core/external-ids/external-names.repository.js';
import { RECORD_NAMES } from '../../../core/records/record-tables.js';
import { selectBySlug } from '../../../core/slugs/record-slugs.sql.js';
import { isExternalName, parseExternalName } from '../../../domain/text/external-names.js';
import { isUuid, normalizeReference } from '../../../domain/text/slugs.js';
import { and } from '../../../platform/database/db.js';
import { RECORD_KINDS, SLUGGED_NAMES } from '../../record-kinds.js';
import { isVisibleNow, isVisibleRow } from '../history.sql.js';

interface GoneRecord {
  readonly id: string;
  readonly mergedInto: string | null;
}

/** Finds the record, of whatever kind, that a history's `record` names. */
@Injectable()
export class RecordFinderRepository {
  /** Of records that share a name, one that exists comes first, and then the order of the kinds. */
  async findId(scope: Scope, reference: string): Promise<string | undefined> {
    const name = normalizeReference(reference);
    if (isUuid(name)) return (await this.isKnown(scope, name)) ? name : undefined;
    const present = isExternalName(name)
      ? await this.findByExternalName(scope, name)
      : await this.findBySlug(scope, name);
    if (!scope.viewer.reads('history')) return present;
    const gone = await this.findGone(scope, name);
    // A merged record's name leads to the record that stayed, but here it means the merged one.
    return present
      ? (gone.find(({ mergedInto }) => mergedInto === present)?.id ?? present)
      : gone[0]?.id;
  }

  private async isKnown(scope: Scope, id: string): Promise<boolean> {
    const { db, campaign, viewer } = scope;
    if (id === campaign.id) return true;
    const exists = viewer.reads('history')
      ? sql`EXISTS (SELECT FROM events WHERE campaign_id = ${campaign.id} AND data->>'id' = ${id})`
      : join(
          RECORD_NAMES.map((name) => isVisibleNow(scope, name, sql`${id}`)),
          ' OR ',
        );
    return (await db.row(sql`SELECT WHERE ${exists}`)) !== undefined;
  }

  private async findBySlug(scope: Scope, slug: string): Promise<string | undefined> {
    const kinds = RECORD_KINDS.filter(({ name }) => SLUGGED_NAMES.includes(name));
    const ids = kinds.map(
      (kind) => sql`(${selectBySlug(scope, kind, sql`${slug}`, sql`named.id`)})`,
    );
    const row = await scope.db.row<{ id: string | null }>(sql`SELECT coalesce(${join(ids)}) AS id`);
    return row?.id ?? undefined;
  }

  private async findByExternalName(scope: Scope, name: string): Promise<string | undefined> {
    const { viewer } = scope;
    for (const type of RECORD_NAMES) {
      // External ids are hidden along with a victor.
      const isRead =
        type === 'deed'
          ? viewer.readsDeedNotes('t')
          : type === 'report' && viewer.readsReportNotes('t');
      const id = await findIdOf(
        scope,
        { type, alias: 't', where: and(isVisibleRow(scope, type), isRead) },
        name,
      );
      if (id) return id;
    }
    return undefined;
  }

  /** The records that had this name before they were deleted or merged, the latest first. */
  private findGone({ db, campaign }: Scope, name: string): Promise<GoneRecord[]> {
    const external = parseExternalName(name);
    const hadName = external
      ? sql`coalesce(data->'deed', data)->'externalIds'->>${external.tool}::text = ${external.id}`
      : sql`data->>'slug' = ${name}`;
    return db.rows(sql`
      SELECT gone.data->>'id' AS id, (
        SELECT id FROM record_slugs WHERE campaign_id = gone.campaign_id
          AND type = split_part(gone.type, '.', 1) AND slug = gone.data->>'id' LIMIT 1) AS merged_into
      FROM events gone
      WHERE gone.campaign_id = ${campaign.id} AND (gone.type LIKE '%.deleted' OR gone.type = 'deed.retracted')
        AND (
          SELECT ${hadName} FROM events
          WHERE campaign_id = gone.campaign_id AND data->>'id' = gone.data->>'id' AND sequence <= gone.sequence
            AND split_part(type, '.', 1) = split_part(gone.type, '.', 1) AND coalesce(data->'deed', data)->'entry' IS NOT NULL
          ORDER BY sequence DESC LIMIT 1)
      ORDER BY gone.sequence DESC`);
  }
}

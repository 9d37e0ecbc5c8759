import { Injectable } from '@nestjs/common';
import sql, { join, type Sql } from 'sql-template-tag';
import { and, type Condition, type Db } from '../../../platform/database/db.js';
import { CampaignEntity } from '../entities/campaign.entity.js';
import { EventEntity } from '../entities/event.entity.js';
import { upgradeEvent, type StoredEvent } from '../event.js';
import { combine } from '../projections/projection.repository.js';
import type { Table } from '../projections/row-changes.js';
import { quoteColumn, TableStatements } from '../projections/table-statements.sql.js';
import { RevisionEntity } from '../revisions/revision.entity.js';
import { isCampaignEvent } from '../revisions/revisions.sql.js';

/** The settings that a copy does not take from its source. */
export type CampaignIdentity = Pick<CampaignEntity, 'slug' | 'name' | 'public' | 'createdAt'>;

export interface CampaignCopy {
  readonly sourceId: string;
  readonly id: string;
  readonly identity: Partial<CampaignIdentity>;
  /** The sequence number of the last event to copy. By default the whole log is copied. */
  readonly lastSequence?: number;
}

@Injectable()
export class CampaignCopyRepository {
  /**
   * Copies the log, and the source's rows of these tables. One statement reads one state of the
   * database, so the copy is consistent although the source is not locked.
   */
  copy(db: Db, copy: CampaignCopy, tables: readonly Table[]): Promise<void> {
    const isCopied = copy.lastSequence !== undefined && sql`t.sequence <= ${copy.lastSequence}`;
    const events = copyRows(db, copy, EventEntity, isCopied);
    return db.run(combine([events, ...tables.map((table) => copyRows(db, copy, table))]));
  }

  /** The log's last settings, and its length. Undefined if the campaign has no log. */
  async findLogEnd(
    db: Db,
    campaignId: string,
  ): Promise<{ settings: object; sequence: number } | undefined> {
    const event = await db.row<StoredEvent & { lastSequence: number }>(sql`
      SELECT *, (SELECT max(sequence) FROM events WHERE campaign_id = ${campaignId}) AS last_sequence
      FROM events WHERE campaign_id = ${campaignId} AND ${isCampaignEvent('events')}
      ORDER BY sequence DESC LIMIT 1`);
    return event && { settings: upgradeEvent(event).data, sequence: event.lastSequence };
  }

  async insertCampaign({ manager }: Db, campaign: CampaignEntity): Promise<void> {
    await manager.insert(CampaignEntity, campaign);
  }
}

function copyRows({ manager }: Db, copy: CampaignCopy, table: Table, isCopied?: Condition): Sql {
  const metadata = manager.dataSource.getMetadata(table);
  const { name, columns, inCampaign } = new TableStatements(metadata, copy.sourceId);
  const values = columns.map(
    (column) => findOwnValue(copy, table, column.propertyName) ?? sql`t.${quoteColumn(column)}`,
  );
  return sql`
    INSERT INTO ${name} (${join(columns.map(quoteColumn))})
    SELECT ${join(values)} FROM ${name} t WHERE ${and(inCampaign, isCopied)}`;
}

/** The copy's value for a column of the row `t` that tells which campaign the row is in. */
function findOwnValue(
  { sourceId, id, identity }: CampaignCopy,
  table: Table,
  property: string,
): Sql | undefined {
  if (property === 'campaignId') return sql`${id}::uuid`;
  if (table === RevisionEntity && property === 'outline')
    return sql`replace(t.outline::text, ${sourceId}, ${id})::json`;
  if (table !== EventEntity || property !== 'data') return undefined;
  return sql`CASE WHEN ${isCampaignEvent('t')}
    THEN (t.data::jsonb || ${JSON.stringify(identity)}::jsonb)::json ELSE t.data END`;
}

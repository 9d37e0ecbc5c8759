import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { DataSource } from 'typeorm';
import type { Db } from '../../platform/database/db.js';
import type { Logged } from '../event.js';
import { CampaignRow } from '../tables/campaign.table.js';
import { Projection } from './projection.js';
import { RowChanges, type Table } from './row-changes.js';
import { TableWriter, together } from './table-writer.js';

/** Applies events to the tables, in the same way for a write, a rebuild and a verify. */
@Injectable()
export class Projector implements OnModuleInit {
  private readonly projections = new Map<string, Projection>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly dataSource: DataSource,
  ) {}

  onModuleInit(): void {
    for (const { instance } of this.discovery.getProviders()) {
      if (instance instanceof Projection)
        this.projections.set(instance.subject, instance as Projection);
    }
  }

  /** Every table that is made from the log. */
  get tables(): Table[] {
    return [...this.projections.values()].flatMap(({ tables }) => tables);
  }

  writerOf(table: Table, campaignId: string): TableWriter {
    return new TableWriter(this.dataSource.getMetadata(table), campaignId);
  }

  /** `rows` may already hold changes that are to be written in the same statement. */
  async apply(
    db: Db,
    campaignId: string,
    events: readonly Logged[],
    rows = new RowChanges(),
  ): Promise<void> {
    for (const event of events) {
      const projection = this.projections.get(event.type.split('.', 1).join());
      if (!projection) throw new Error(`Nothing applies an event of type ${event.type}.`);
      projection.apply(event, rows);
      rows.patch(CampaignRow, campaignId, { sequence: event.sequence });
    }

    const tables = [...rows.tables].map(([table, changes]) => ({
      changes,
      writer: this.writerOf(table, campaignId),
    }));
    const rounds = [
      tables.flatMap(({ writer, changes }) => writer.deletes(changes)),
      tables.flatMap(({ writer, changes }) => [
        ...writer.inserts(changes),
        ...writer.updates(changes),
      ]),
    ];
    for (const round of rounds) if (round.length > 0) await db.run(together(round));
    for (const [derive, ids] of rows.derivations) await db.run(derive(campaignId, [...ids]));
  }
}

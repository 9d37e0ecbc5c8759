import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { DataSource } from 'typeorm';
import type { Db } from '../../../platform/database/db.js';
import { findProviders } from '../../../platform/find-providers.js';
import type { StoredEvent } from '../event.js';
import { CampaignEntity } from '../entities/campaign.entity.js';
import { Projection } from './projection.js';
import { RowChanges, type Table } from './row-changes.js';
import { TableWriter, together } from './table-writer.js';

/** Applies events to the tables, in the same way for a write, a rebuild and a verify. */
@Injectable()
export class Projector implements OnModuleInit {
  private readonly projections = new Map<string, Projection[]>();

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly dataSource: DataSource,
  ) {}

  onModuleInit(): void {
    for (const projection of findProviders<Projection>(this.discovery, Projection)) {
      const { subject } = projection;
      this.projections.set(subject, [...(this.projections.get(subject) ?? []), projection]);
    }
  }

  /** Every table that is made from the log. */
  get tables(): Table[] {
    return [...new Set([...this.projections.values()].flat().flatMap(({ tables }) => tables))];
  }

  /** Those of them in which a derivation looks rows up by more than their key. */
  get searched(): Table[] {
    return [...this.projections.values()].flat().flatMap(({ indexedTables: searched }) => searched);
  }

  writerOf(table: Table, campaignId: string): TableWriter {
    return new TableWriter(this.dataSource.getMetadata(table), campaignId);
  }

  /** `rows` may already hold changes that are to be written in the same statement. */
  async apply(
    db: Db,
    campaignId: string,
    events: readonly StoredEvent[],
    rows = new RowChanges(),
  ): Promise<void> {
    for (const event of events) {
      const projections = this.projections.get(event.type.split('.', 1).join());
      if (!projections) throw new Error(`Nothing applies an event of type ${event.type}.`);
      for (const projection of projections) projection.apply(event, rows);
      rows.patch(CampaignEntity, campaignId, { sequence: event.sequence });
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

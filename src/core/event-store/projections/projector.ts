import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { groupBy, uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/db.js';
import { findProviders } from '../../../platform/find-providers.js';
import { AudienceUpdater } from './audience-updater.js';
import { CampaignEntity } from '../entities/campaign.entity.js';
import type { StoredEvent } from '../event.js';
import { RevisionEntity } from '../revisions/revision.entity.js';
import { Projection } from './projection.js';
import { ProjectionRepository } from './projection.repository.js';
import { RowChanges, type Table } from './row-changes.js';

/** Applies events to the tables, in the same way for a write, a rebuild and a verify. */
@Injectable()
export class Projector implements OnModuleInit {
  private projections: Projection[] = [];
  private bySubject: Partial<Record<string, Projection[]>> = {};

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly repository: ProjectionRepository,
    private readonly audiences: AudienceUpdater,
  ) {}

  onModuleInit(): void {
    this.projections = findProviders<Projection>(this.discovery, Projection);
    this.bySubject = groupBy(this.projections, ({ subject }) => subject);
  }

  /** Every table that is projected from the log. */
  get tables(): Table[] {
    return uniq([RevisionEntity, ...this.projections.flatMap(({ tables }) => tables)]);
  }

  /** The projected tables that a trigger keeps, and that nothing else writes. */
  get recountedTables(): Table[] {
    return this.projections.flatMap(({ tables, recount }) => (recount ? tables : []));
  }

  /** The projected tables that a derivation searches by a secondary index. */
  get indexedTables(): Table[] {
    const derived = this.projections.flatMap(({ indexedTables }) => indexedTables);
    return [...derived, ...this.audiences.indexedTables];
  }

  /** Fills the shadow tables that stand for those which triggers keep. */
  recount(db: Db): Promise<void> {
    const recounts = this.projections.flatMap(({ recount }) => recount ?? []);
    return this.repository.recountShadows(db, this.tables, recounts);
  }

  /** `rows` may already hold changes, which are then written in the same statement. */
  async apply(
    db: Db,
    campaignId: string,
    events: readonly StoredEvent[],
    rows = new RowChanges(),
  ): Promise<void> {
    for (const event of events) {
      const projections = this.bySubject[event.type.split('.', 1).join()];
      if (!projections) throw new Error(`Nothing applies an event of type ${event.type}.`);
      for (const projection of projections) projection.apply(event, rows);
      rows.patch(CampaignEntity, campaignId, { sequence: event.sequence });
    }
    await this.audiences.around(db, campaignId, rows, () =>
      this.repository.write(db, campaignId, rows),
    );
  }
}

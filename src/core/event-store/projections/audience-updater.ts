import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { groupBy, uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/db.js';
import { findProviders } from '../../../platform/find-providers.js';
import { Projection } from './projection.js';
import type { RowChanges, Table } from './row-changes.js';
import {
  AudiencesRepository,
  type AudienceTable,
  type IdsByTable,
  type RowKey,
} from './audiences.repository.js';

/**
 * Keeps the stored audiences current. One statement computes those of all the rows that a batch
 * wrote. Only if that changes any does another compute their dependants', and so on until none
 * changes, so the result does not depend on how the events were divided into batches.
 */
@Injectable()
export class AudienceUpdater implements OnModuleInit {
  private tables: AudienceTable[] = [];
  /** The tables that others depend on. */
  private sources: AudienceTable[] = [];

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly repository: AudiencesRepository,
  ) {}

  onModuleInit(): void {
    const projections = findProviders<Projection>(this.discovery, Projection);
    this.tables = uniq(projections.flatMap(({ audiences }) => audiences)).map((rule) =>
      this.repository.describe(rule),
    );
    const names = uniq(this.tables.flatMap(({ sources }) => sources.map(({ table }) => table)));
    this.sources = names.map((name) => {
      const source = this.tables.find((table) => table.name === name);
      if (!source) throw new Error(`An audience depends on ${name}, which stores none.`);
      return source;
    });
  }

  /** The tables in which dependants are found by a secondary index. */
  get indexedTables(): Table[] {
    return this.tables
      .filter(({ owner, sources }) => sources.some(({ column, via }) => !via && column !== owner))
      .map(({ entity }) => entity);
  }

  /** Calls `write`, which stores the rows, and brings every audience that they affect up to date. */
  async around(
    db: Db,
    campaignId: string,
    rows: RowChanges,
    write: () => Promise<void>,
  ): Promise<void> {
    const target = { db, campaignId };
    const deleted = await this.carryOver(db, campaignId, rows);
    const orphans = await this.repository.findDependants(target, this.tables, byTable(deleted));
    await write();
    let stale = [...orphans, ...this.listWritten(rows)];
    while (stale.length > 0) {
      const changed = await this.repository.update(target, this.tables, byTable(stale));
      stale = await this.repository.findDependants(target, this.tables, byTable(changed));
    }
  }

  /**
   * Gives each source that is about to be replaced its present audiences, so that an edit which
   * leaves them alone touches no dependant. Returns the secret sources that are to be deleted.
   */
  private async carryOver(db: Db, campaignId: string, rows: RowChanges): Promise<RowKey[]> {
    const deleted: RowKey[] = [];
    for (const table of this.sources) {
      const changes = rows.tables.get(table.entity);
      const cleared = [...(changes ?? [])].flatMap(([id, { clear }]) => (clear ? String(id) : []));
      if (cleared.length === 0) continue;
      const secret = await this.repository.findSecret({ db, campaignId }, table, cleared);
      for (const { id, ...audiences } of secret) {
        if (changes?.get(id)?.rows?.length) rows.patch(table.entity, id, audiences);
        else deleted.push({ table: table.name, id });
      }
    }
    return deleted;
  }

  private listWritten(rows: RowChanges): RowKey[] {
    return this.tables.flatMap(({ entity, name }) => {
      const written = [...(rows.tables.get(entity) ?? [])]
        .filter(([, change]) => change.rows?.length !== 0)
        .map(([id]) => String(id));
      return [...written, ...(rows.staleAudiences.get(entity) ?? [])].map((id) => ({
        table: name,
        id,
      }));
    });
  }
}

function byTable(keys: readonly RowKey[]): IdsByTable {
  const groups = Object.entries(groupBy(keys, ({ table }) => table));
  return new Map(groups.map(([table, rows]) => [table, rows.map(({ id }) => id)]));
}

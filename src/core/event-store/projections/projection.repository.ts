import { Injectable } from '@nestjs/common';
import { without } from 'es-toolkit';
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import { DataSource } from 'typeorm';
import { and, type Db } from '../../../platform/database/db.js';
import { MAX_DIFFERENCES, toDifferences, type Difference, type RowPair } from '../differences.js';
import { TallyEntity } from '../entities/tally.entity.js';
import type { RowChanges, Table } from './row-changes.js';
import { quoteColumn, TableStatements } from './table-statements.sql.js';

/** Writes the tables that are projected from the log, and the shadow tables that verify them. */
@Injectable()
export class ProjectionRepository {
  constructor(private readonly dataSource: DataSource) {}

  /** Runs one statement for all deletes, one for all inserts and updates, and then the derivations. */
  async write(db: Db, campaignId: string, rows: RowChanges): Promise<void> {
    const deletes: Sql[] = [];
    const writes: Sql[] = [];
    for (const [table, changes] of rows.tables) {
      const statements = this.statementsFor(table, campaignId);
      deletes.push(...statements.deletes(changes));
      writes.push(...statements.inserts(changes), ...statements.updates(changes));
    }
    for (const round of [deletes, writes]) if (round.length > 0) await db.run(combine(round));
    for (const [derive, ids] of rows.derivations) await db.run(derive(campaignId, [...ids]));
  }

  clear(db: Db, campaignId: string, table: Table): Promise<void> {
    return db.run(this.statementsFor(table, campaignId).clear());
  }

  /** Creates a temporary table that hides the real one, so that the usual statements write to it. */
  createShadow(db: Db, campaignId: string, table: Table, withIndexes: boolean): Promise<void> {
    const { name, keys } = this.statementsFor(table, campaignId);
    const indexes = withIndexes
      ? empty
      : sql`EXCLUDING INDEXES, PRIMARY KEY (${join(keys.map(quoteColumn))})`;
    return db.run(
      sql`CREATE TEMPORARY TABLE ${name} (LIKE ${name} INCLUDING ALL ${indexes}) ON COMMIT DROP`,
    );
  }

  /** Shadow tables have no triggers, so their tallies and other counts are made after the replay. */
  async recountShadows(db: Db, tables: readonly Table[], recounts: readonly Sql[]): Promise<void> {
    const counts = tables
      .map((table) => this.dataSource.getMetadata(table))
      .filter((metadata) => metadata.hasColumnWithPropertyPath('tally'))
      .map(({ tableName }) => raw(tableName))
      .map((name) => sql`SELECT campaign_id, tally, count(*) FROM ${name} GROUP BY 1, 2`);
    await db.run(sql`INSERT INTO tallies ${join(counts, ' UNION ALL ')}`);
    for (const recount of recounts) await db.run(recount);
  }

  /** Renames a shadow table, which uncovers the real one, and returns where the two differ. */
  async compareWithShadow(db: Db, campaignId: string, table: Table): Promise<Difference[]> {
    const { name, keys, inCampaign, metadata } = this.statementsFor(table, campaignId);
    const shadow = raw(`replayed_${metadata.tableName}`);
    await db.run(sql`ALTER TABLE pg_temp.${name} RENAME TO ${shadow}`);
    // A tally that has dropped to zero keeps its row, which a replay does not create.
    const isCompared = and(inCampaign, table === TallyEntity && sql`t.count <> 0`);
    // Rows that are identical byte for byte (*=) skip the slow conversion to JSON.
    const pairs = await db.rows<RowPair>(sql`
      SELECT to_jsonb(e) AS expected, to_jsonb(f) AS found
      FROM ${shadow} e FULL JOIN (SELECT * FROM ${name} t WHERE ${isCompared}) f
        USING (${join(keys.map(quoteColumn))})
      WHERE CASE WHEN e *= f THEN FALSE ELSE to_jsonb(e) IS DISTINCT FROM to_jsonb(f) END
      LIMIT ${MAX_DIFFERENCES}`);
    const keyNames = keys.map(({ databaseName }) => databaseName);
    const reportedKeys = without(keyNames, 'campaign_id');
    return pairs.flatMap((pair) => toDifferences(metadata.tableName, reportedKeys, pair));
  }

  private statementsFor(table: Table, campaignId: string): TableStatements {
    return new TableStatements(this.dataSource.getMetadata(table), campaignId);
  }
}

/** Combines statements that change different rows into one. */
export function combine(statements: readonly Sql[]): Sql {
  const steps = statements.map((statement, index) => sql`${raw(`step${index}`)} AS (${statement})`);
  return sql`WITH ${join(steps)} SELECT`;
}

import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { EntityMetadata } from 'typeorm';
import { arrayOf } from '../../../platform/database/prepared.js';
import type { OwnerChange } from './row-changes.js';
import {
  encodeRows,
  splitLine,
  sqlTypeOf,
  decodeFields,
  type Column,
  type Row,
} from './row-encoding.sql.js';

/** Builds one statement for each kind of change to one table of one campaign. */
export class TableStatements {
  readonly name: Sql;
  readonly keys: readonly Column[];
  readonly columns: readonly Column[];
  private readonly campaignColumn: Column;
  private readonly ownerColumn: Column;

  constructor(
    readonly metadata: EntityMetadata,
    private readonly campaignId: string,
  ) {
    const [campaign, owner = campaign] = metadata.primaryColumns;
    if (!campaign || !owner) throw new Error(`${metadata.tableName} has no key.`);
    this.name = raw(metadata.tableName);
    this.keys = metadata.primaryColumns;
    this.columns = metadata.columns.filter(({ isInsert }) => isInsert);
    this.campaignColumn = campaign;
    this.ownerColumn = owner;
  }

  /** The condition that selects the campaign's rows, for the table under the alias `t`. */
  get inCampaign(): Sql {
    return sql`t.${quoteColumn(this.campaignColumn)} = ${this.campaignId}`;
  }

  clear(): Sql {
    return sql`DELETE FROM ${this.name} t WHERE ${this.inCampaign}`;
  }

  deletes(changes: ReadonlyMap<string | number, OwnerChange>): Sql[] {
    const owners = [...changes].flatMap(([owner, { clear }]) => (clear ? [owner] : []));
    if (owners.length === 0) return [];
    return [sql`${this.clear()} AND ${this.ownedBy(owners)}`];
  }

  inserts(changes: ReadonlyMap<string | number, OwnerChange>): Sql[] {
    const rows = [...changes.values()].flatMap(({ rows, patch }) =>
      (rows ?? []).map((row) => ({ campaignId: this.campaignId, ...row, ...patch })),
    );
    if (rows.length === 0) return [];
    const columns = join(this.columns.map(quoteColumn));
    const insert = sql`
      INSERT INTO ${this.name} (${columns}) SELECT ${decodeFields(this.columns)} FROM (
        SELECT ${splitLine(sql`line`)} AS fields
        FROM string_to_table(${encodeRows(rows, this.columns)}, E'\\n') line OFFSET 0) lines`;
    // A rebuild overwrites the campaign's row and never deletes it, since writers wait on its lock.
    if (this.keys.length > 1) return [insert];
    const overwrite = join(
      this.columns.map((column) => sql`${quoteColumn(column)} = excluded.${quoteColumn(column)}`),
    );
    return [
      sql`${insert} ON CONFLICT (${quoteColumn(this.campaignColumn)}) DO UPDATE SET ${overwrite}`,
    ];
  }

  updates(changes: ReadonlyMap<string | number, OwnerChange>): Sql[] {
    const byFields = new Map<string, Row[]>();
    for (const [owner, { rows, patch }] of changes) {
      if (rows) continue;
      const fields = Object.keys(patch).sort().join();
      const group = byFields.get(fields) ?? [];
      group.push({ [this.ownerColumn.propertyName]: owner, ...patch });
      byFields.set(fields, group);
    }
    return [...byFields.values()].map((rows) => {
      const { ownerColumn } = this;
      const columns = this.columns.filter(
        ({ propertyName, isPrimary }) => !isPrimary && propertyName in (rows[0] ?? {}),
      );
      const owners = rows.map((row) => row[ownerColumn.propertyName]);
      // Each row finds its line by position. With a join, the planner might scan all lines for each
      // row. The owner is appended to each line so that no line is empty.
      const line = sql`
        (SELECT string_to_array(${encodeRows(rows, [...columns, ownerColumn])}, E'\\n'))
        [array_position(${owners}::${raw(sqlTypeOf(ownerColumn))}[], t.${quoteColumn(ownerColumn)})]`;
      return sql`
        UPDATE ${this.name} t
        SET (${join(columns.map(quoteColumn))}) = (SELECT ${decodeFields(columns)} FROM ${splitLine(line)} fields)
        WHERE ${this.inCampaign} AND ${this.ownedBy(owners)}`;
    });
  }

  // A single value lets a prepared statement keep its plan. A list hides its length, since for a
  // long list the planner would scan the whole campaign.
  private ownedBy(owners: readonly unknown[]): Sql {
    const owner = sql`t.${quoteColumn(this.ownerColumn)}`;
    if (owners.length === 1) return sql`${owner} = ${owners[0]}`;
    return sql`${owner} = ANY(${arrayOf(owners, sqlTypeOf(this.ownerColumn))})`;
  }
}

export function quoteColumn({ databaseName }: Column): Sql {
  return raw(`"${databaseName}"`);
}

import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { EntityMetadata } from 'typeorm';
import { arrayOf } from '../../../platform/database/prepared.js';
import { linesOf, split, typeOf, valuesOf, type Column, type Row } from './lines.js';
import type { Change } from './row-changes.js';

/** The SQL for one table of one campaign. However many rows, each kind of change is one statement. */
export class TableWriter {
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

  /** True for the campaign's rows of the table, which is known as `t`. */
  get inCampaign(): Sql {
    return sql`t.${quoted(this.campaignColumn)} = ${this.campaignId}`;
  }

  clear(): Sql {
    return sql`DELETE FROM ${this.name} t WHERE ${this.inCampaign}`;
  }

  deletes(changes: ReadonlyMap<string | number, Change>): Sql[] {
    const owners = [...changes].flatMap(([owner, { clear }]) => (clear ? [owner] : []));
    if (owners.length === 0) return [];
    return [sql`${this.clear()} AND ${this.ownedBy(owners)}`];
  }

  inserts(changes: ReadonlyMap<string | number, Change>): Sql[] {
    const rows = [...changes.values()].flatMap(({ rows, patch }) =>
      (rows ?? []).map((row) => ({ campaignId: this.campaignId, ...row, ...patch })),
    );
    if (rows.length === 0) return [];
    const columns = join(this.columns.map(quoted));
    const insert = sql`
      INSERT INTO ${this.name} (${columns}) SELECT ${valuesOf(this.columns)} FROM (
        SELECT ${split(sql`line`)} AS fields
        FROM string_to_table(${linesOf(rows, this.columns)}, E'\\n') line OFFSET 0) lines`;
    // A rebuild keeps the campaign's own row, since other writers are waiting for its lock.
    if (this.keys.length > 1) return [insert];
    const overwrite = join(
      this.columns.map((one) => sql`${quoted(one)} = excluded.${quoted(one)}`),
    );
    return [sql`${insert} ON CONFLICT (${quoted(this.campaignColumn)}) DO UPDATE SET ${overwrite}`];
  }

  updates(changes: ReadonlyMap<string | number, Change>): Sql[] {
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
      // Each row looks its line up. In a join, the planner might go through all lines for each.
      // The owner comes last, so that no line is empty.
      const line = sql`
        (SELECT string_to_array(${linesOf(rows, [...columns, ownerColumn])}, E'\\n'))
        [array_position(${owners}::${raw(typeOf(ownerColumn))}[], t.${quoted(ownerColumn)})]`;
      return sql`
        UPDATE ${this.name} t
        SET (${join(columns.map(quoted))}) = (SELECT ${valuesOf(columns)} FROM ${split(line)} fields)
        WHERE ${this.inCampaign} AND ${this.ownedBy(owners)}`;
    });
  }

  // A single value lets a prepared statement keep its plan. For a list that it can see is long, the
  // planner would read the whole campaign.
  private ownedBy(owners: readonly unknown[]): Sql {
    const owner = sql`t.${quoted(this.ownerColumn)}`;
    if (owners.length === 1) return sql`${owner} = ${owners[0]}`;
    return sql`${owner} = ANY(${arrayOf(owners, typeOf(this.ownerColumn))})`;
  }
}

export function quoted({ databaseName }: Column): Sql {
  return raw(`"${databaseName}"`);
}

/** Several changes to different rows, as one statement. */
export function together(statements: readonly Sql[]): Sql {
  const steps = statements.map((statement, index) => sql`${raw(`step${index}`)} AS (${statement})`);
  return sql`WITH ${join(steps)} SELECT`;
}

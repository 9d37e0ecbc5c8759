import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { EntityMetadata } from 'typeorm';
import type { Change } from './row-changes.js';

type Column = EntityMetadata['columns'][number];
type Row = Readonly<Record<string, unknown>>;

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
      INSERT INTO ${this.name} (${columns}) SELECT ${columns} FROM ${this.records(rows, this.columns)}`;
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
      group.push({ ...patch, [this.ownerColumn.propertyName]: owner });
      byFields.set(fields, group);
    }
    return [...byFields.values()].map((rows) => {
      const columns = this.columns.filter(({ propertyName }) => propertyName in (rows[0] ?? {}));
      const set = columns
        .filter(({ isPrimary }) => !isPrimary)
        .map((one) => sql`${quoted(one)} = r.${quoted(one)}`);
      const owner = quoted(this.ownerColumn);
      const owners = rows.map((row) => row[this.ownerColumn.propertyName]);
      // The planner takes any set of records for a hundred; the list makes it use the key.
      return sql`
        UPDATE ${this.name} t SET ${join(set)} FROM ${this.records(rows, columns)} r
        WHERE ${this.inCampaign} AND t.${owner} = r.${owner} AND ${this.ownedBy(owners)}`;
    });
  }

  // A single value lets a prepared statement keep its plan.
  private ownedBy(owners: readonly unknown[]): Sql {
    const owner = sql`t.${quoted(this.ownerColumn)}`;
    return owners.length === 1 ? sql`${owner} = ${owners[0]}` : sql`${owner} = ANY(${owners})`;
  }

  private records(rows: readonly Row[], columns: readonly Column[]): Sql {
    const records = rows.map((row) => {
      const record: Record<string, unknown> = {};
      for (const { databaseName, propertyName } of columns)
        record[databaseName] = row[propertyName];
      return record;
    });
    return sql`json_populate_recordset(NULL::${this.name}, ${JSON.stringify(records)})`;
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

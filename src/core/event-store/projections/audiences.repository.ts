import { Injectable } from '@nestjs/common';
import sql, { empty, join, raw, type Sql } from 'sql-template-tag';
import { DataSource } from 'typeorm';
import type { Db } from '../../../platform/database/db.js';
import { arrayOf } from '../../../platform/database/prepared.js';
import type { AudienceRule, AudienceSource } from './stored-audience.js';

/** A rule, with the names of its table and of the column that holds a row's owner. */
export interface AudienceTable extends AudienceRule {
  readonly name: string;
  readonly owner: string;
}

/** The rows of one owner in one table. */
export interface RowKey {
  readonly table: string;
  readonly id: string;
}

export type IdsByTable = ReadonlyMap<string, readonly string[]>;

interface Target {
  readonly db: Db;
  readonly campaignId: string;
}

@Injectable()
export class AudiencesRepository {
  constructor(private readonly dataSource: DataSource) {}

  describe(rule: AudienceRule): AudienceTable {
    const { tableName, primaryColumns } = this.dataSource.getMetadata(rule.entity);
    return { ...rule, name: tableName, owner: primaryColumns[1]?.databaseName ?? 'id' };
  }

  /** The audiences of those of these rows that have a secret one. */
  findSecret(
    { db, campaignId }: Target,
    table: AudienceTable,
    ids: readonly string[],
  ): Promise<{ id: string }[]> {
    const columns = Object.keys(table.columns).map((column) => raw(column));
    return db.rows(sql`
      SELECT ${raw(table.owner)} AS id, ${join(columns)} FROM ${raw(table.name)} t
      WHERE ${isOwnedBy(campaignId, table, ids)} AND 'public' <> ANY(ARRAY[${join(columns)}])`);
  }

  /** Computes these rows' audiences in one statement, and returns the rows that this changed. */
  update(
    { db, campaignId }: Target,
    tables: readonly AudienceTable[],
    ids: IdsByTable,
  ): Promise<RowKey[]> {
    const listed = tables.filter(({ name }) => ids.has(name));
    const updates = listed.map((table) => {
      const { name, owner, columns, from } = table;
      const stored = raw(Object.keys(columns).join(', '));
      const computed = sql`SELECT ${join(Object.values(columns))} ${from ? sql`FROM ${from}` : empty}`;
      return sql`${raw(`updated_${name}`)} AS (
        UPDATE ${raw(name)} t SET (${stored}) = (${computed})
        WHERE ${isOwnedBy(campaignId, table, ids.get(name) ?? [])} AND (${stored}) <> (${computed})
        RETURNING ${raw(owner)} AS id)`;
    });
    const changed = listed.map(({ name }) =>
      raw(`SELECT '${name}' AS table, id FROM updated_${name}`),
    );
    return db.rows(sql`WITH ${join(updates)} ${join(changed, ' UNION ALL ')}`);
  }

  /** The rows whose audiences follow from those of the `changed` rows. */
  async findDependants(
    { db, campaignId }: Target,
    tables: readonly AudienceTable[],
    changed: IdsByTable,
  ): Promise<RowKey[]> {
    const selects = tables.flatMap((table) =>
      table.sources.flatMap((source) => {
        const ids = changed.get(source.table);
        return ids ? selectDependants(campaignId, table, source, ids) : [];
      }),
    );
    return selects.length === 0 ? [] : db.rows(join(selects, ' UNION '));
  }
}

function isOwnedBy(campaignId: string, { owner }: AudienceTable, ids: readonly string[]): Sql {
  return sql`t.campaign_id = ${campaignId} AND t.${raw(owner)} = ANY(${arrayOf(ids, 'uuid')})`;
}

function selectDependants(
  campaignId: string,
  { name, owner }: AudienceTable,
  { column, isList, via }: AudienceSource,
  ids: readonly string[],
): Sql {
  const [table, id] = via ?? [name, owner];
  const namesSource = raw(isList ? `${column} @> ARRAY[source]` : `${column} = source`);
  return sql`
    SELECT ${raw(`'${name}'`)} AS table, dependant.id FROM unnest(${arrayOf(ids, 'uuid')}) source, LATERAL (
      SELECT ${raw(id)} AS id FROM ${raw(table)}
      WHERE campaign_id = ${campaignId} AND ${namesSource} OFFSET 0) dependant`;
}

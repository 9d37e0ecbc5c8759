import sql, { raw, type Sql } from 'sql-template-tag';
import { isExternalName } from '../../domain/text/external-names.js';
import { isUuid, normalizeReference } from '../../domain/text/slugs.js';
import { and, type Condition } from '../../platform/database/db.js';
import { matchesAll, type Filter } from '../api/paging/filters.sql.js';
import type { KeysetQuery, SortColumn } from '../api/paging/keyset.sql.js';
import { sortFieldOf, type PageQuery } from '../api/paging/page.js';
import type { Scope } from '../auth/scope.js';
import { findIdOf } from '../external-ids/external-names.repository.js';
import { selectBySlug } from '../slugs/record-slugs.sql.js';
import type { RecordFilters } from './record-filters.dto.js';
import { toRecordFilters } from './record-filters.sql.js';
import type { BaseRecord, RecordKind } from './record-kind.js';
import { RECORD_TABLES } from './record-tables.js';
import { isVisibleRecord, recordColumns } from './record.sql.js';
import { andTimestamps } from './timestamps.sql.js';

type ListQuery = PageQuery & RecordFilters & { readonly sort?: string };

/**
 * The queries that every kind of record has. Each gives only rows that the viewer sees. `Data` is
 * the record as its events store it, and `Row` adds whatever `rowColumns` selects for a reply.
 */
export abstract class RecordRepository<Data extends BaseRecord, Row = Data> {
  protected readonly columns: Sql;
  private readonly table: Sql;

  /** `sortColumns` has the column for each `sort` of a list, other than the order of entry. */
  constructor(
    readonly kind: RecordKind<Data>,
    private readonly alias: string,
    private readonly sortColumns: Readonly<Record<string, SortColumn>>,
  ) {
    this.columns = recordColumns(kind, alias);
    this.table = raw(`${RECORD_TABLES[kind.name]} ${alias}`);
  }

  /** `among` limits the records that an `ext:` name may mean. */
  async findRecord(scope: Scope, idOrSlug: string, among?: Sql): Promise<Data | undefined> {
    const isNamed = await this.isNamedBy(scope, idOrSlug, among);
    return isNamed && scope.db.row(this.select(scope, isNamed, this.columns));
  }

  async find(scope: Scope, idOrSlug: string): Promise<Row | undefined> {
    const isNamed = await this.isNamedBy(scope, idOrSlug);
    return isNamed && (await this.findWhere(scope, isNamed))[0];
  }

  findByIds(scope: Scope, ids: readonly string[]): Promise<Row[]> {
    return this.findWhere(scope, sql`${raw(this.alias)}.id = ANY(${ids})`);
  }

  protected findWhere(scope: Scope, condition: Sql): Promise<Row[]> {
    return scope.db.rows(this.select(scope, condition, this.replyColumns(scope)));
  }

  /** Gives the records as their events store them, for a write. */
  protected findRecordsWhere(scope: Scope, condition: Sql): Promise<Data[]> {
    return scope.db.rows(this.select(scope, condition, this.columns));
  }

  protected replyColumns(scope: Scope): Sql {
    return sql`${this.rowColumns(scope)} ${andTimestamps(scope.viewer, this.kind.name, this.alias)}`;
  }

  protected rowColumns(_scope: Scope): Sql {
    return this.columns;
  }

  protected select(scope: Scope, condition: Sql, columns: Sql): Sql {
    return sql`SELECT ${columns} FROM ${this.table} WHERE ${this.visibleWhere(scope, condition)}`;
  }

  /** Describes a list for `listPage` or `listPages`. The query's `RecordFilters` are applied here. */
  protected keyset(scope: Scope, query: ListQuery, own: Filter[]): KeysetQuery {
    const { sort = 'entry' } = query;
    const isShown = this.showsAnnotations?.(scope);
    const filters = [...own, ...toRecordFilters(scope, this.kind.name, this.alias, query, isShown)];
    const first = this.sortColumns[sortFieldOf(sort)];
    const entry = [`${this.alias}.entry`, 'number'] as const;
    return {
      sort,
      by: first ? [first, entry] : [entry],
      select: this.replyColumns(scope),
      from: this.table,
      where: this.visibleWhere(scope, matchesAll(this.alias, filters)),
      total: !filters.some(Boolean) && this.countAll?.bind(this, scope),
    };
  }

  /** True for a visible row whose annotations the viewer reads, if that is not so of every row. */
  protected showsAnnotations?(scope: Scope): Sql;

  /** Gives the total of a list that has no filters, if there is a quicker way than a scan. */
  protected countAll?(scope: Scope): Promise<number>;

  protected visibleWhere(scope: Scope, ...conditions: readonly Condition[]): Sql {
    return and(isVisibleRecord(this.kind, scope, this.alias), ...conditions);
  }

  /** Undefined if the name cannot be any record's. */
  private async isNamedBy(scope: Scope, name: string, among?: Sql): Promise<Sql | undefined> {
    const { kind, alias } = this;
    if (isUuid(name) || isExternalName(name)) {
      const where = this.visibleWhere(scope, this.showsAnnotations?.(scope), among);
      const id = await findIdOf(scope, { type: kind.name, alias, where }, name);
      return id === undefined ? undefined : sql`${raw(alias)}.id = ${id}`;
    }
    if (!('slug' in kind.schema.shape)) return undefined;
    const id = selectBySlug(scope, kind, sql`${normalizeReference(name)}`, sql`named.id`);
    return sql`${raw(alias)}.id = (${id})`;
  }
}

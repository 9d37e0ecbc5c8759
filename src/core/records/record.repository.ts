import sql, { raw, type Sql } from 'sql-template-tag';
import { isUuid } from '../../domain/text/slugs.js';
import { and, type Condition } from '../../platform/database/db.js';
import type { KeysetQuery, SortColumn } from '../api/paging/keyset.sql.js';
import { sortFieldOf } from '../api/paging/page.js';
import type { Scope } from '../auth/scope.js';
import { hasIdOrSlug } from '../references/slugs.sql.js';
import type { BaseRecord, RecordKind } from './record-kind.js';
import { RECORD_TABLES } from './record-tables.js';
import { isVisibleRecord, recordColumns } from './record.sql.js';

/** The queries that every kind of record has. Each gives only rows that the viewer sees. */
export abstract class RecordRepository<Data extends BaseRecord> {
  protected readonly columns: Sql;
  private readonly table: Sql;

  /** `sortColumns` has the column for each `sort` of a list, other than the order of entry. */
  constructor(
    private readonly kind: RecordKind<Data>,
    private readonly alias: string,
    private readonly sortColumns: Readonly<Record<string, SortColumn>>,
  ) {
    this.columns = recordColumns(kind, alias);
    this.table = raw(`${RECORD_TABLES[kind.name]} ${alias}`);
  }

  async find(scope: Scope, idOrSlug: string): Promise<Data | undefined> {
    if (!isUuid(idOrSlug) && !('slug' in this.kind.schema.shape)) return undefined;
    const [record] = await this.findWhere(scope, hasIdOrSlug(this.alias, idOrSlug));
    return record;
  }

  findByIds(scope: Scope, ids: readonly string[]): Promise<Data[]> {
    return this.findWhere(scope, sql`${raw(this.alias)}.id = ANY(${ids})`);
  }

  protected findWhere(scope: Scope, condition: Sql): Promise<Data[]> {
    return scope.db.rows(this.select(scope, condition));
  }

  protected select(scope: Scope, condition: Sql, columns = this.columns): Sql {
    return sql`SELECT ${columns} FROM ${this.table} WHERE ${this.visibleWhere(scope, condition)}`;
  }

  /** Describes a list for `listPage`. */
  protected keyset(scope: Scope, sort: string, filters: readonly Condition[]): KeysetQuery {
    const first = this.sortColumns[sortFieldOf(sort)];
    const entry = [`${this.alias}.entry`, 'number'] as const;
    return {
      sort,
      by: first ? [first, entry] : [entry],
      select: this.columns,
      from: this.table,
      where: this.visibleWhere(scope, ...filters),
    };
  }

  protected visibleWhere(scope: Scope, ...conditions: readonly Condition[]): Sql {
    return and(isVisibleRecord(this.kind, scope, this.alias), ...conditions);
  }
}

import sql, { raw, type Sql } from 'sql-template-tag';
import { toMatchKey } from '../../domain/annotations.js';
import type { FilterIndex } from '../api/paging/filter-index.sql.js';
import { filterByIds, type IndexedFilter } from '../api/paging/filters.sql.js';
import type { RecordName } from '../records/record-tables.js';
import type { AnnotationFilters } from './annotations.dto.js';
import { toIndexKey } from './index-key.js';
import { isHiddenField, type ReaderScope } from './secret-fields.js';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const FLAGS = new Map([
  ['yes', 'true'],
  ['no', 'false'],
]);

/** One tag or field that a filter asks for. */
export interface AnnotationTest {
  /** Undefined for a tag. */
  readonly field?: string;
  /** True for a row `a` of `annotations` that has the value. */
  readonly hasValue: Sql;
}

export function toAnnotationTests({
  tag,
  field: fields = [],
}: AnnotationFilters): AnnotationTest[] {
  return [
    ...fields.map(({ name, value }) => ({ field: name, hasValue: hasValue(value) })),
    ...(tag === undefined ? [] : [{ hasValue: sql`a.value = ${toIndexKey(tag)}` }]),
  ];
}

/**
 * Selects the rows of `annotations` for one record's tags or, given a name, for that field. A field
 * that is secret from the viewer has none. The caller checks that the viewer reads the record's.
 */
export function selectAnnotationsOf(
  scope: ReaderScope,
  type: RecordName,
  id: Sql,
  field?: string,
): Sql {
  return sql`SELECT a.* FROM (
      SELECT * FROM annotations WHERE campaign_id = ${scope.campaign.id} AND record_id = ${id} OFFSET 0) a
    WHERE ${isNamed(scope, type, field)}`;
}

/** Selects the `record_id` of every record of one kind that passes the test, hidden ones included. */
export function selectAnnotated(scope: ReaderScope, type: RecordName, test: AnnotationTest): Sql {
  return sql`SELECT a.record_id FROM annotations a
    WHERE ${isNamed(scope, type, test.field)} AND ${test.hasValue}`;
}

/** One filter of the row `alias` for the tag, and one for each field. */
export function toAnnotationFilters(
  scope: ReaderScope,
  type: RecordName,
  alias: string,
  filters: AnnotationFilters,
): IndexedFilter[] {
  return toAnnotationTests(filters).map((test) => {
    const own = selectAnnotationsOf(scope, type, raw(`${alias}.id`), test.field);
    const matches = sql`EXISTS (${own} AND ${test.hasValue} OFFSET 0)`;
    return filterByIds(alias, selectAnnotated(scope, type, test), matches);
  });
}

/** The index for filters that ask for one tag or field, but for the exceptions, which each list has its own of. */
export function annotationIndex(
  scope: ReaderScope,
  type: RecordName,
  alias: string,
  filters: AnnotationFilters,
): Omit<FilterIndex, 'exceptions'> | undefined {
  const [filter, ...others] = toAnnotationFilters(scope, type, alias, filters);
  if (!filter || others.length > 0) return undefined;
  const { matches, candidates } = filter;
  return {
    matches,
    isIndexed: matches,
    candidates,
    count: sql`SELECT count(*) FROM (${candidates}) annotated`,
  };
}

function isNamed(scope: ReaderScope, type: RecordName, field: string | undefined): Sql {
  if (field !== undefined && isHiddenField(scope, field)) return sql`FALSE`;
  const name = field === undefined ? sql`a.name IS NULL` : sql`a.name = ${toIndexKey(field)}`;
  return sql`a.campaign_id = ${scope.campaign.id} AND a.type = ${type} AND ${name}`;
}

/** `1.10` matches that text and the number 1.1, but not the text "1.1". */
function hasValue(asked: string): Sql {
  const [key, typed] = [toIndexKey(asked), toMatchKey(asked)];
  const parsed = NUMBER.test(typed) ? String(Number(typed)) : (FLAGS.get(typed) ?? key);
  if (parsed === key) return sql`a.value = ${key}`;
  return sql`a.value IN (${key}, ${parsed}) AND (a.value = ${key} OR NOT a.is_text)`;
}

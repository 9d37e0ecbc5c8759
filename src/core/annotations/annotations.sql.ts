import sql, { raw, type Sql } from 'sql-template-tag';
import { toMatchKey } from '../../domain/annotations.js';
import { and } from '../../platform/database/db.js';
import type { FilterIndex } from '../api/paging/filter-index.sql.js';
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

/**
 * True for the row `alias` if it has the tag and all the fields that the filters ask for, or
 * undefined if they ask for none. `isShown` is false for a row whose annotations are withheld.
 */
export function matchesAnnotations(
  scope: ReaderScope,
  type: RecordName,
  alias: string,
  filters: AnnotationFilters,
  isShown?: Sql,
): Sql | undefined {
  const conditions = toAnnotationTests(filters).map(
    (test) => sql`${raw(alias)}.id = ANY(ARRAY(${selectAnnotated(scope, type, test)}))`,
  );
  return conditions.length > 0 ? and(...conditions, isShown) : undefined;
}

/** The index for filters that ask for one tag or field, but for the exceptions, which each list has its own of. */
export function annotationIndex(
  scope: ReaderScope,
  type: RecordName,
  alias: string,
  filters: AnnotationFilters,
): Omit<FilterIndex, 'exceptions'> | undefined {
  const [test, ...others] = toAnnotationTests(filters);
  if (!test || others.length > 0) return undefined;
  const own = selectAnnotationsOf(scope, type, raw(`${alias}.id`), test.field);
  const matches = sql`EXISTS (${own} AND ${test.hasValue} OFFSET 0)`;
  const candidates = selectAnnotated(scope, type, test);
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

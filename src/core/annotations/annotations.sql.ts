import sql, { raw, type Sql } from 'sql-template-tag';
import { toMatchKey } from '../../domain/annotations.js';
import { and } from '../../platform/database/db.js';
import type { RecordName } from '../records/record-tables.js';
import { toIndexKey } from './annotation.entity.js';
import type { AnnotationFilters } from './annotations.dto.js';
import { isHiddenField, type ReaderScope } from './secret-fields.js';

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const FLAGS = new Map([
  ['yes', 'true'],
  ['no', 'false'],
]);

/**
 * Selects `(record_id, key, label)` for every tag of one kind of record or, given a name, for every
 * value of that field. A record has each key once. A field that is secret from the viewer has no
 * rows. The caller joins the records that the viewer sees, and whose annotations are not withheld.
 */
export function selectAnnotations(scope: ReaderScope, type: RecordName, field?: string): Sql {
  return sql`SELECT a.record_id, a.value AS key, a.label FROM annotations a
    WHERE ${isNamed(scope, type, field)}`;
}

/**
 * True for the row `alias` if it has the tag and all the fields that the filters ask for, or
 * undefined if they ask for none. `isShown` is false for a row whose annotations are withheld.
 */
export function matchesAnnotations(
  scope: ReaderScope,
  type: RecordName,
  alias: string,
  { tag, field: fields = [] }: AnnotationFilters,
  isShown?: Sql,
): Sql | undefined {
  const has = (name: string | undefined, value: Sql): Sql => sql`${raw(alias)}.id = ANY(ARRAY(
    SELECT a.record_id FROM annotations a WHERE ${isNamed(scope, type, name)} AND ${value}))`;
  const conditions = fields.map(({ name, value }) => has(name, hasValue(value)));
  if (tag !== undefined) conditions.push(has(undefined, sql`a.value = ${toIndexKey(tag)}`));
  return conditions.length > 0 ? and(...conditions, isShown) : undefined;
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

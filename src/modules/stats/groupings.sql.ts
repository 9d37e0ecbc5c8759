import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { RECORD_TABLES } from '../../core/records/record-tables.js';
import { selectEnclosingPlaces } from '../../core/references/places.sql.js';
import type { ReferenceKind } from '../../core/references/reference-map.js';
import { kindOf } from '../../core/references/references.repository.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import { nameYears, YEARS_IN, type YearsUnit } from '../../domain/dates/name-years.js';
import { BEGINNING, END, YEAR } from '../../domain/dates/point.js';
import { selectGroupsOf } from '../groups/membership.sql.js';
import type { Stat } from './stats.dto.js';

/** One way to count the rows of a list. */
export interface Grouping {
  /** For a row of the list, selects each `value` that it counts under, once, with its `spelling`. */
  readonly values: Sql;
  /**
   * For a row of `counts`, which has a `value` and its commonest `spelling`, selects the `key`, the
   * `label`, and a unique text `tie` that orders equal counts.
   */
  readonly item: Sql;
  /** Replaces a `key` and label that SQL cannot write. */
  readonly name?: (key: string) => Pick<Stat, 'key' | 'label'>;
}

/** `texts` selects a filter's `value`, and its `label` as it was written. */
export function byText(texts: Sql): Grouping {
  return {
    values: sql`SELECT written.value, written.label AS spelling FROM (${texts}) written (value, label)`,
    // A text that is too long for an index has its hash as its value, which no filter takes.
    item: sql`SELECT CASE WHEN counts.value LIKE 'SHA256:%' THEN counts.spelling ELSE counts.value END AS key,
      counts.spelling AS label, counts.value AS tie`,
  };
}

/** For a value that is its own label, such as a status. */
export function byWord(word: Sql): Grouping {
  return byText(sql`SELECT word, word FROM (SELECT ${word} AS word OFFSET 0) one`);
}

/** `annotations` selects rows of that table. */
export function byAnnotation(annotations: Sql): Grouping {
  return byText(sql`SELECT a.value, a.label FROM (${annotations}) a`);
}

/** `ids` selects records that the viewer sees. */
export function byRecord({ campaign, viewer }: Scope, kind: ReferenceKind, ids: Sql): Grouping {
  return {
    values: sql`SELECT DISTINCT found.id AS value, NULL::text AS spelling FROM (${ids}) found (id)`,
    item: sql`SELECT key, label, key AS tie FROM (
      SELECT ${slugIn(viewer, 'counted', kindOf(kind))} AS key, counted.name AS label
      FROM ${raw(RECORD_TABLES[kind])} counted
      WHERE counted.campaign_id = ${campaign.id} AND counted.id = counts.value LIMIT 1) reference`,
  };
}

/** Counts a row under the groups of all the characters that `characters` selects. */
export function byGroup(scope: Scope, characters: Sql): Grouping {
  const groups = sql`SELECT joined.group_id FROM (${characters}) person (id),
    LATERAL (${selectGroupsOf(scope, sql`person.id`)}) joined`;
  return byRecord(scope, 'group', groups);
}

/** Counts a row under the places that `storedIds` selects and those around them, as `place` filters. */
export function byPlace(scope: Scope, storedIds: Sql): Grouping {
  const places = sql`SELECT around.id FROM (${storedIds}) stored (id),
    LATERAL (${selectEnclosingPlaces(scope, sql`stored.id`)}) around WHERE stored.id IS NOT NULL`;
  return byRecord(scope, 'place', places);
}

export function byYears(point: Sql): Record<YearsUnit, Grouping> {
  return { century: byUnit('century', point), decade: byUnit('decade', point) };
}

/** The value is the last year of the century or decade. Year 0 is 1 BC, and ends one of each. */
function byUnit(unit: YearsUnit, point: Sql): Grouping {
  const length = raw(`${YEARS_IN[unit]}`);
  // The 890s BC end in 890 BC, which is the year -889, but the 5th century BC ends in the year -400.
  const shift = raw(unit === 'decade' ? '1' : '0');
  return {
    values: sql`
      SELECT CASE WHEN year > 0 THEN (year / ${length} + 1) * ${length} - 1
        ELSE least(0, ${shift} - (${shift} - year) / ${length} * ${length}) END AS value, NULL::text AS spelling
      FROM (SELECT ${point} AS point) placed,
        LATERAL (SELECT floor(placed.point::numeric / ${YEAR})::integer AS year) calendar
      WHERE placed.point > ${BEGINNING} AND placed.point < ${END}`,
    item: sql`SELECT counts.value::text AS key, '' AS label,
      to_char(counts.value - ${BEGINNING / YEAR}::integer, 'FM0000000') AS tie`,
    name: (lastYear) => {
      const { value, label } = nameYears(unit, Number(lastYear));
      return { key: value, label };
    },
  };
}

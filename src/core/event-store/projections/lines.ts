import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { EntityMetadata } from 'typeorm';

/*
 * Rows travel to the database much as COPY would send them: a line each, with tabs between the
 * fields. As one JSON document, a row's own JSON would be parsed three times, and not once.
 */

export type Column = EntityMetadata['columns'][number];
export type Row = Readonly<Record<string, unknown>>;

const NULL = '\\N';
const SPECIAL = /[\\\t\n]/g;

export function linesOf(rows: readonly Row[], columns: readonly Column[]): string {
  return rows
    .map((row) =>
      columns.map(({ propertyName, type }) => fieldOf(row[propertyName], type)).join('\t'),
    )
    .join('\n');
}

/** The fields of a line, as an array. */
export function split(line: Sql): Sql {
  return sql`string_to_array(${line}, E'\\t', E'\\\\N')`;
}

/** The columns' values, from an array that is known as `fields`. */
export function valuesOf(columns: readonly Column[]): Sql {
  return join(
    columns.map((column, index) => {
      const field = `fields[${index + 1}]`;
      return raw(`${column.type === 'json' ? field : `unistr(${field})`}::${typeOf(column)}`);
    }),
  );
}

export function typeOf({ type, isArray }: Column): string {
  return `${String(type)}${isArray ? '[]' : ''}`;
}

// JSON has no bare tab or newline. In the rest, they are escaped for unistr().
function fieldOf(value: unknown, type: Column['type']): string {
  if (value === null || value === undefined) return NULL;
  if (type === 'json' || typeof value === 'number' || typeof value === 'boolean') {
    return JSON.stringify(value);
  }
  const text = textOf(value);
  return text.search(SPECIAL) < 0 ? text : text.replace(SPECIAL, escaped);
}

function escaped(character: string): string {
  return `\\${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  if (!Array.isArray(value)) return String(value);
  return `{${value.map((item) => `"${textOf(item).replace(/["\\]/g, '\\$&')}"`).join()}}`;
}

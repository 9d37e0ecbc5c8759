import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { EntityMetadata } from 'typeorm';

/*
 * Rows are sent to the database much as COPY sends them: one line each, with tabs between fields.
 * Sent as one JSON document, a row's JSON columns would be parsed three times instead of once.
 */

export type Column = EntityMetadata['columns'][number];
export type Row = Readonly<Record<string, unknown>>;

const NULL = '\\N';
const SPECIAL = /[\\\t\n]/g;

export function encodeRows(rows: readonly Row[], columns: readonly Column[]): string {
  return rows
    .map((row) =>
      columns
        .map((column) => encodeField(row[column.propertyName] ?? column.default, column.type))
        .join('\t'),
    )
    .join('\n');
}

/** Splits a line into an array of its fields. */
export function splitLine(line: Sql): Sql {
  return sql`string_to_array(${line}, E'\\t', E'\\\\N')`;
}

/** Reads the columns' values from an array with the alias `fields`. */
export function decodeFields(columns: readonly Column[]): Sql {
  return join(
    columns.map((column, index) => {
      const field = `fields[${index + 1}]`;
      return raw(`${column.type === 'json' ? field : `unistr(${field})`}::${sqlTypeOf(column)}`);
    }),
  );
}

export function sqlTypeOf({ type, isArray }: Column): string {
  return `${String(type)}${isArray ? '[]' : ''}`;
}

// JSON never holds a raw tab or newline. In other values they are escaped for unistr().
function encodeField(value: unknown, type: Column['type']): string {
  if (value === null || value === undefined) return NULL;
  if (type === 'json' || typeof value === 'number' || typeof value === 'boolean') {
    return JSON.stringify(value);
  }
  const text = toText(value);
  return text.search(SPECIAL) < 0 ? text : text.replace(SPECIAL, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function toText(value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  if (!Array.isArray(value)) return String(value);
  return `{${value.map((item) => `"${toText(item).replace(/["\\]/g, '\\$&')}"`).join()}}`;
}

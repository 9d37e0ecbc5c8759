import sql, { raw, type Sql } from 'sql-template-tag';
import { toSearchPieces } from '../../domain/text/names.js';

/** Whether a column that was made by `toSearchName` matches a list's `q`. */
export function matchesSearchName(column: string, q: string): Sql {
  const pieces = toSearchPieces(q).map((piece) => piece.replace(/[\\%_]/g, '\\$&'));
  return sql`${raw(column)} LIKE ${`%${pieces.join('%')}%`}`;
}

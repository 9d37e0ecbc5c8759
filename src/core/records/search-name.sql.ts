import { uniq } from 'es-toolkit';
import sql, { join, raw, type Sql } from 'sql-template-tag';
import { toSearchPieces } from '../../domain/text/names.js';
import { joinParticles } from '../../domain/text/particles.js';

/** Whether a column that was made by `toSearchName` matches a list's `q`. */
export function matchesSearchName(column: string, q: string): Sql {
  const typed = toSearchPieces(q)
    .map((piece) => piece.replace(/[\\%_]/g, '\\$&'))
    .join('%');
  const matches = uniq([typed, joinParticles(typed)]).map(
    (pattern) => sql`${raw(column)} LIKE ${`%${pattern}%`}`,
  );
  return sql`(${join(matches, ' OR ')})`;
}

import sql, { type Sql } from 'sql-template-tag';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';

/** The `Reference` of the chronicle `c`. */
export const CHRONICLE_REFERENCE = sql`json_build_object('id', c.id, 'slug', c.slug, 'name', c.title)`;

/** The `Reference` of the character in `column`. The row must be hidden whenever the character is. */
export function characterReferenceIn(column: `${string}.${string}`): Sql {
  return sql`(SELECT json_build_object('id', who.id, 'slug', who.slug, 'name', who.name)
    FROM ${rowByKey('characters', column)} who)`;
}

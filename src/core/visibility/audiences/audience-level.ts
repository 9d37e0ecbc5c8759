import sql, { raw, type Sql } from 'sql-template-tag';

/** The most open `Visibility` that is in the stored audience in this column. */
export function levelOfAudience(column: string): Sql {
  return sql`CASE
    WHEN 'public'::tsvector @@ ${raw(column)} THEN 'public'
    WHEN 'public watchers'::tsvector @@ ${raw(column)} THEN 'watchers'
    ELSE 'storyteller' END`;
}

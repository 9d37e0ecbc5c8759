import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Visibility } from '../../../domain/visibility.js';

type Records = readonly { readonly id: string }[];

/** Visibilities that a merge can raise and no reply shows, by the id of the record. */
export type Levels = ReadonlyMap<string, Visibility>;

export function firstDeathLevels(scope: Scope, characters: Records): Promise<Levels> {
  return levels(
    scope,
    sql`
      SELECT l.character_id AS id, d.visibility FROM lives l, ${rowByKey('deeds', 'l.first_death_id')} d
      WHERE l.campaign_id = ${scope.campaign.id} AND l.character_id = ANY(${idsOf(characters)})`,
  );
}

export function authorLevels(scope: Scope, entries: Records): Promise<Levels> {
  return levels(
    scope,
    sql`
      SELECT id, author_visibility AS visibility FROM entries
      WHERE campaign_id = ${scope.campaign.id} AND id = ANY(${idsOf(entries)})`,
  );
}

async function levels({ db }: Scope, query: Sql): Promise<Levels> {
  const rows = await db.rows<{ id: string; visibility: Visibility }>(query);
  return new Map(rows.map(({ id, visibility }) => [id, visibility]));
}

function idsOf(records: Records): string[] {
  return records.map(({ id }) => id);
}

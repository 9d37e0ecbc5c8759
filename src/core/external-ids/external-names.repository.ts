import { uniq } from 'es-toolkit';
import sql, { raw, type Sql } from 'sql-template-tag';
import { isExternalName } from '../../domain/text/external-names.js';
import { isUuid } from '../../domain/text/slugs.js';
import { arrayOf } from '../../platform/database/prepared.js';
import { Problem } from '../api/problems/problem.js';
import type { Scope } from '../auth/scope.js';
import { isOwnRecord } from '../records/authorship.repository.js';
import { RECORD_TABLES, type RecordName } from '../records/record-tables.js';
import { toExternalKey } from './external-name.entity.js';

const MOST_LISTED = 10;

/** The records among which a name is looked up. */
export interface NameSearch {
  readonly type: RecordName;
  readonly alias: string;
  /** True for the row `alias` if the viewer sees it and reads its annotations. */
  readonly where: Sql;
}

/**
 * Gives the id of the record that each `ext:` name leads the viewer to, and refuses a name that
 * leads to several. A record's own external id comes before a merged record's. In a write, the
 * writer's records come first, so that a namesake from another key does not stop a sync.
 */
export async function findByExternalNames(
  scope: Scope,
  { type, alias, where }: NameSearch,
  names: readonly string[],
): Promise<Map<string, string>> {
  if (names.length === 0) return new Map();
  const { db, campaign, viewer } = scope;
  const record = raw(alias);
  const isWrite = 'append' in scope;
  const isOwn = isWrite ? isOwnRecord(scope, sql`${record}.id`, sql`${record}.entry`) : sql`FALSE`;
  const rows = await db.prepared.rows<{ ordinal: number; ids: string[] }>(sql`
    SELECT wanted.ordinal::integer, found.ids
    FROM unnest(${arrayOf(names.map(toExternalKey), 'text')}) WITH ORDINALITY wanted (key, ordinal), LATERAL (
      SELECT json_agg(${record}.id ORDER BY ${record}.entry) AS ids
      FROM external_names x, LATERAL (
        SELECT * FROM ${raw(RECORD_TABLES[type])} WHERE campaign_id = x.campaign_id AND id = x.record_id LIMIT 1) ${record},
        LATERAL (SELECT ${isOwn} AS is_own) writer
      WHERE x.campaign_id = ${campaign.id} AND x.type = ${type} AND x.key = wanted.key
        AND ${viewer.seesRow('x')} AND ${where}
      GROUP BY x.is_merged, writer.is_own ORDER BY x.is_merged, writer.is_own DESC LIMIT 1) found
    ORDER BY wanted.ordinal`);
  return new Map(
    rows.map(({ ordinal, ids }) => {
      const name = names[ordinal - 1] as string;
      return [name, onlyId(type, name, uniq(ids))];
    }),
  );
}

/** Every record of this type that has one of the `ext:` names as its own, whoever the viewer is. */
export async function listHolders(
  { db, campaign }: Scope,
  type: RecordName,
  names: readonly string[],
): Promise<{ id: string; name: string }[]> {
  if (names.length === 0) return [];
  return db.rows(sql`
    SELECT x.record_id AS id, wanted.name
    FROM unnest(${names}::text[], ${names.map(toExternalKey)}::text[]) wanted (name, key), LATERAL (
      SELECT record_id FROM external_names
      WHERE campaign_id = ${campaign.id} AND type = ${type} AND key = wanted.key AND NOT is_merged OFFSET 0) x`);
}

/** Gives an id as it is, and looks up an `ext:` name. Any other text names nothing. */
export async function findIdOf(
  scope: Scope,
  search: NameSearch,
  name: string,
): Promise<string | undefined> {
  if (!isExternalName(name)) return isUuid(name) ? name : undefined;
  return (await findByExternalNames(scope, search, [name])).get(name);
}

function onlyId(type: RecordName, name: string, ids: readonly string[]): string {
  if (ids.length === 1) return ids[0] as string;
  const listed = ids.slice(0, MOST_LISTED).join(', ') + (ids.length > MOST_LISTED ? ', …' : '');
  const detail = `"${name}" fits more than one ${type}: ${listed}. Give the id, or take this external id off all but one.`;
  throw new Problem('ambiguous-name', detail);
}

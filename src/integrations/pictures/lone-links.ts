import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { linksOf, type Link } from '../../modules/lineage/links.sql.js';
import { isTeaching, type LineageTie } from '../../modules/lineage/lineage-options.js';
import type { Person } from './picture.js';

/**
 * For each picture, the links to those who would be alone in a fold, which is no smaller than they
 * are. Teaching has none: there one more person can bring links to all the others.
 */
export async function loneLinks(
  scope: Scope,
  tie: LineageTie,
  pictures: readonly (readonly string[])[],
  counts: ReadonlyMap<string, readonly number[]>,
): Promise<Map<string, Link[]>> {
  const folds = pictures.flatMap((shown) => {
    const [root = ''] = shown;
    const nears = shown.filter((_id, index) => counts.get(root)?.[index] === 1);
    return nears.length > 0 ? { shown, nears } : [];
  });
  if (folds.length === 0 || isTeaching(tie)) return new Map();
  const rows = await scope.db.rows<{ root: string; links: Link[] }>(sql`
    SELECT shown[1] AS root, json_agg(json_build_object(
      'near', near, 'far', far, 'rank', rank, 'date', date::json, 'uncertain', uncertain)) AS links
    FROM json_to_recordset(${JSON.stringify(folds)}::json) AS picture (shown uuid[], nears uuid[]),
      unnest(nears) near,
      LATERAL (${linksOf(scope, tie, sql`near`)}) link
    WHERE far <> ALL(shown) GROUP BY shown[1]`);
  return new Map(rows.map(({ root, links }) => [root, links]));
}

/** Those shown, each with the size of their fold, and then those who take the place of a fold. */
export function withLone(
  shown: readonly Pick<Person, 'id' | 'depth'>[],
  counts: readonly number[],
  lone: readonly Link[],
): Pick<Person, 'id' | 'depth' | 'more'>[] {
  const behind = new Map(lone.map(({ near, far }) => [near, far]));
  const unfolded = shown.flatMap(({ id, depth }) => {
    const far = behind.get(id);
    return far ? { id: far, depth: depth + 1, more: 0 } : [];
  });
  const moreAt = (id: string, index: number): number => (behind.has(id) ? 0 : (counts[index] ?? 0));
  return [...shown.map((one, index) => ({ ...one, more: moreAt(one.id, index) })), ...unfolded];
}

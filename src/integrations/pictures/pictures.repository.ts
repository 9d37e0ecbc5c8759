import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { linksOf, type Link, type Tie } from '../../modules/lineage/links.sql.js';

/** For each root, the links among it and the `count` people nearest to it, the earliest first. */
export async function linksAmongNearest(
  scope: Scope,
  tie: Tie,
  roots: readonly string[],
  count: number,
): Promise<Map<string, Link[]>> {
  // PostgreSQL runs a recursion breadth first, and only for as many rows as are taken from it.
  const rows = await scope.db.rows<{ root: string; links: Link[] }>(sql`
    SELECT root, json_agg(json_build_object(
      'near', near, 'far', far, 'rank', rank, 'date', date::json, 'uncertain', uncertain)) AS links
    FROM unnest(${roots}::uuid[]) root,
      LATERAL (SELECT ARRAY(
        WITH RECURSIVE walk (id) AS (
          SELECT root
          UNION
          SELECT next.far FROM walk w, LATERAL (
            SELECT far FROM (${linksOf(scope, tie, sql`w.id`)}) link ORDER BY rank) next)
        SELECT id FROM walk LIMIT ${count + 1}) AS ids OFFSET 0) nearest,
      unnest(nearest.ids) near,
      LATERAL (${linksOf(scope, tie, sql`near`, sql`nearest.ids`)}) link
    GROUP BY root`);
  return new Map(rows.map(({ root, links }) => [root, links]));
}

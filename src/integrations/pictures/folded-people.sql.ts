import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { linksOf } from '../../modules/lineage/links.sql.js';
import { isTeaching, type LineageTie } from '../../modules/lineage/lineage-options.js';

/**
 * For each picture, given as the ids that it shows with the root first, how many people lie behind
 * each of those. Only the counts leave the database.
 */
export function countFolded(
  scope: Scope,
  tie: LineageTie,
  pictures: readonly (readonly string[])[],
  depth = Number.MAX_SAFE_INTEGER,
): Promise<Map<string, number[]>> {
  const walk = isTeaching(tie) ? walkWeb : walkTree;
  return countsOf(
    scope,
    pictures,
    sql`SELECT count(*)::integer - 1 FROM (${walk(scope, tie, sql`${depth}::bigint`)}) everyone
      GROUP BY anchor ORDER BY anchor`,
  );
}

/** The same for a tree, but no count passes `most`, so the cost does not grow with the lineage. */
export function countFoldedUpTo(
  scope: Scope,
  tie: LineageTie,
  pictures: readonly (readonly string[])[],
  most: number,
): Promise<Map<string, number[]>> {
  return countsOf(
    scope,
    pictures,
    sql`SELECT (SELECT count(*)::integer - 1 FROM (
        WITH RECURSIVE walk (id) AS (
          SELECT anchor
          UNION ALL
          SELECT far FROM walk w, LATERAL (${linksOf(scope, tie, sql`w.id`)}) link WHERE far <> ALL(shown))
        SELECT FROM walk LIMIT ${most + 1}) behind)
      FROM unnest(shown) WITH ORDINALITY person (anchor, place) ORDER BY place`,
  );
}

/** `counts` selects a number for each of `shown`, in order. */
async function countsOf(
  scope: Scope,
  pictures: readonly (readonly string[])[],
  counts: Sql,
): Promise<Map<string, number[]>> {
  if (pictures.length === 0) return new Map();
  const rows = await scope.db.rows<{ root: string; counts: number[] }>(sql`
    SELECT shown[1] AS root, ARRAY(${counts}) AS counts
    FROM json_to_recordset(${JSON.stringify(pictures.map((shown) => ({ shown })))}::json)
      AS picture (shown uuid[])`);
  return new Map(rows.map(({ root, counts }) => [root, counts]));
}

/**
 * Selects everyone's anchor: their own place in `shown`, or that of the last one shown on the way to
 * them. A Quickening has one heir, so nobody is reached twice.
 */
function walkTree(scope: Scope, tie: LineageTie, depth: Sql): Sql {
  return sql`
    WITH RECURSIVE walk (id, anchor, depth) AS (
      SELECT shown[1], 1, 0
      UNION ALL
      SELECT far, coalesce(array_position(shown, far), w.anchor), w.depth + 1
      FROM walk w, LATERAL (${linksOf(scope, tie, sql`w.id`)}) link WHERE w.depth < ${depth})
    SELECT anchor FROM walk`;
}

/**
 * The same for teaching, where ways meet and run in circles. A row is a whole generation, so that it
 * can leave out those already met. Only one with several links can be met again, and remembering
 * no others keeps a long chain linear.
 */
function walkWeb(scope: Scope, tie: LineageTie, depth: Sql): Sql {
  const hasSeveralLinks = sql`EXISTS (
    SELECT FROM teachings WHERE campaign_id = ${scope.campaign.id}
      AND ${raw(tie === 'taught' ? 'pupil_id' : 'teacher_id')} = far OFFSET 1)`;
  return sql`
    WITH RECURSIVE generation (ids, anchors, met, depth) AS (
      SELECT shown[1:1], ARRAY[1], shown[1:1], 0
      UNION ALL
      SELECT next.ids, next.anchors, g.met || next.met, g.depth + 1
      FROM generation g, LATERAL (
        SELECT array_agg(far) AS ids, array_agg(anchor) AS anchors,
          array_agg(far) FILTER (WHERE ${hasSeveralLinks}) AS met
        FROM (
          SELECT far, coalesce(array_position(shown, far), min(near.anchor)) AS anchor
          FROM unnest(g.ids, g.anchors) near (id, anchor),
            LATERAL (${linksOf(scope, tie, sql`near.id`)}) link
          WHERE far NOT IN (SELECT unnest(g.met)) GROUP BY far) reached) next
      WHERE g.depth < ${depth} AND next.ids IS NOT NULL)
    SELECT unnest(anchors) AS anchor FROM generation`;
}

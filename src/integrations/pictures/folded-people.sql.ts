import sql, { raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { isTeaching, type Tie } from '../../modules/lineage/link.js';
import { selectLinks } from '../../modules/lineage/links.sql.js';

// These fragments read `shown` from the enclosing query: the ids that a picture shows, root first.

/** Selects how many people are folded behind each of `shown`, in order. */
export function selectFoldedCounts(scope: Scope, tie: Tie, depth = Number.MAX_SAFE_INTEGER): Sql {
  const walk = isTeaching(tie) ? walkGraph : walkTree;
  return sql`SELECT count(*)::integer - 1 FROM (${walk(scope, tie, sql`${depth}::bigint`)}) everyone
    GROUP BY anchor ORDER BY anchor`;
}

/** Like `selectFoldedCounts`, for a tree. Each count stops at `max`, which bounds the cost. */
export function selectCappedFoldedCounts(scope: Scope, tie: Tie, max: number): Sql {
  return sql`SELECT (SELECT count(*)::integer - 1 FROM (
      WITH RECURSIVE walk (id) AS (
        SELECT anchor
        UNION ALL
        SELECT far FROM walk w, LATERAL (${selectLinks(scope, tie, sql`w.id`)}) link WHERE far <> ALL(shown))
      SELECT FROM walk LIMIT ${max + 1}) behind)
    FROM unnest(shown) WITH ORDINALITY person (anchor, place) ORDER BY place`;
}

/**
 * Selects each person's anchor: their own index in `shown`, or else that of the last person shown
 * on the path to them. A Quickening has one heir, so nobody is reached twice.
 */
function walkTree(scope: Scope, tie: Tie, depth: Sql): Sql {
  return sql`
    WITH RECURSIVE walk (id, anchor, depth) AS (
      SELECT shown[1], 1, 0
      UNION ALL
      SELECT far, coalesce(array_position(shown, far), w.anchor), w.depth + 1
      FROM walk w, LATERAL (${selectLinks(scope, tie, sql`w.id`)}) link WHERE w.depth < ${depth})
    SELECT anchor FROM walk`;
}

/**
 * Like `walkTree`, for teaching, where paths merge and form cycles. Each row is a whole generation,
 * so that it can exclude the people already `met`. Only a person with several links can be met
 * twice, and remembering nobody else keeps the cost of a long chain linear.
 */
function walkGraph(scope: Scope, tie: Tie, depth: Sql): Sql {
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
            LATERAL (${selectLinks(scope, tie, sql`near.id`)}) link
          WHERE far NOT IN (SELECT unnest(g.met)) GROUP BY far) reached) next
      WHERE g.depth < ${depth} AND next.ids IS NOT NULL)
    SELECT unnest(anchors) AS anchor FROM generation`;
}

import { Injectable } from '@nestjs/common';
import sql, { raw, type Sql } from 'sql-template-tag';
import { isVisibleRecord } from '../../core/records/record.sql.js';
import { slugIn } from '../../core/slugs/record-slugs.sql.js';
import type { LinkScope } from '../../core/visibility/substitute-heirs/substitute-heir.js';
import { CHARACTERS } from '../../modules/characters/character.record.js';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import { characterStatus } from '../../modules/characters/sql/life-status.sql.js';
import { isTeaching, type Link, type Tie } from '../../modules/lineage/link.js';
import { selectLinks } from '../../modules/lineage/links.sql.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import type { Person, PictureOptions } from './picture.js';

type PersonRow = Omit<Person, 'depth' | 'foldedCount'>;

/** The ids of the people that one picture shows, the root first. */
type ShownIds = readonly string[];

const LINKS_AS_JSON = sql`json_agg(json_build_object(
  'near', near, 'far', far, 'rank', rank, 'date', date::json, 'uncertain', uncertain))`;

/** Each query serves many pictures at once. Links and counts are keyed by the picture's root. */
@Injectable()
export class PicturesRepository {
  /** The links among each root and the `count` people nearest to it, preferring earlier links. */
  async findLinksAmongNearest(
    scope: LinkScope,
    tie: Tie,
    roots: readonly string[],
    count: number,
  ): Promise<Map<string, Link[]>> {
    // PostgreSQL runs a recursive query breadth first, and stops once LIMIT has its rows.
    const rows = await scope.db.rows<{ root: string; links: Link[] }>(sql`
      SELECT root, ${LINKS_AS_JSON} AS links
      FROM unnest(${roots}::uuid[]) root,
        LATERAL (SELECT ARRAY(
          WITH RECURSIVE walk (id) AS (
            SELECT root
            UNION
            SELECT next.far FROM walk w, LATERAL (
              SELECT far FROM (${selectLinks(scope, tie, sql`w.id`)}) link ORDER BY rank) next)
          SELECT id FROM walk LIMIT ${count + 1}) AS ids OFFSET 0) nearest,
        unnest(nearest.ids) near,
        LATERAL (${selectLinks(scope, tie, sql`near`, sql`nearest.ids`)}) link
      GROUP BY root`);
    return new Map(rows.map(({ root, links }) => [root, links]));
  }

  /** For each person shown, in order, the number of people not shown who are reached via them. */
  async countFolded(
    scope: LinkScope,
    tie: Tie,
    pictures: readonly ShownIds[],
    { depth, countUpTo }: PictureOptions,
  ): Promise<Map<string, number[]>> {
    if (pictures.length === 0) return new Map();
    const counts =
      countUpTo === undefined
        ? selectFoldedCounts(scope, tie, depth)
        : selectCappedFoldedCounts(scope, tie, countUpTo);
    const rows = await scope.db.rows<{ root: string; counts: number[] }>(sql`
      SELECT shown[1] AS root, ARRAY(${counts}) AS counts
      FROM json_to_recordset(${JSON.stringify(pictures.map((shown) => ({ shown })))}::json)
        AS picture (shown uuid[])`);
    return new Map(rows.map(({ root, counts }) => [root, counts]));
  }

  /** The links that lead from each picture's `nears` to people whom the picture does not show. */
  async findOutgoingLinks(
    scope: LinkScope,
    tie: Tie,
    pictures: readonly { shown: ShownIds; nears: readonly string[] }[],
  ): Promise<Map<string, Link[]>> {
    if (pictures.length === 0) return new Map();
    const rows = await scope.db.rows<{ root: string; links: Link[] }>(sql`
      SELECT shown[1] AS root, ${LINKS_AS_JSON} AS links
      FROM json_to_recordset(${JSON.stringify(pictures)}::json) AS picture (shown uuid[], nears uuid[]),
        unnest(nears) near,
        LATERAL (${selectLinks(scope, tie, sql`near`)}) link
      WHERE far <> ALL(shown) GROUP BY shown[1]`);
    return new Map(rows.map(({ root, links }) => [root, links]));
  }

  async findPeople(scope: LinkScope, ids: ReadonlySet<string>): Promise<Map<string, PersonRow>> {
    const rows = await scope.db.rows<PersonRow>(sql`
      SELECT c.id, ${slugIn(scope.viewer, 'c', CHARACTERS)} AS slug, c.name, c.born, ${characterStatus(scope)} AS status,
        (SELECT date FROM deeds WHERE campaign_id = l.campaign_id AND id = l.death_id
          AND ${hasHappened(scope, 'l.ended')} AND ${scope.viewer.seesDeath('l')}) AS died
      FROM (SELECT ${scope.campaign.id}::uuid AS campaign_id, unnest(${[...ids]}::uuid[]) AS id) shown,
        ${rowByKey('characters', 'shown.id')} c, ${rowByKey('lives', 'c.id')} l
      WHERE ${isVisibleRecord(CHARACTERS, scope, 'c')}`);
    return new Map(rows.map((row) => [row.id, row]));
  }
}

// The fragments below read `shown`, the `ShownIds` of one picture, from the enclosing query.

/** Selects how many people are folded behind each of `shown`, in order. */
function selectFoldedCounts(scope: LinkScope, tie: Tie, depth = Number.MAX_SAFE_INTEGER): Sql {
  const walk = isTeaching(tie) ? walkGraph : walkTree;
  return sql`SELECT count(*)::integer - 1 FROM (${walk(scope, tie, sql`${depth}::bigint`)}) everyone
    GROUP BY anchor ORDER BY anchor`;
}

/** Like `selectFoldedCounts`, for a tree. Each count stops at `max`, which bounds the cost. */
function selectCappedFoldedCounts(scope: LinkScope, tie: Tie, max: number): Sql {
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
function walkTree(scope: LinkScope, tie: Tie, depth: Sql): Sql {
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
function walkGraph(scope: LinkScope, tie: Tie, depth: Sql): Sql {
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

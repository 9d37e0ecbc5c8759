import sql, { raw, type Sql } from 'sql-template-tag';
import { asOfPosition, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import { BEGINNING } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';

/** What the far end of a link is to the near end: "x carries y", "x is taught-by y". */
export const TIES = [
  'carries',
  'carried-by',
  'taught-by',
  'taught',
  'beheaded',
  'beheaded-by',
] as const;
export type Tie = (typeof TIES)[number];

export interface Link {
  readonly near: string;
  readonly far: string;
  /** Sorts links by date, and those of one date by entry. */
  readonly rank: string;
  readonly date: StoryDate | null;
  readonly uncertain: boolean;
}

const ENDS: Record<Tie, readonly [near: string, far: string]> = {
  carries: ['heir_id', 'character_id'],
  'carried-by': ['character_id', 'heir_id'],
  beheaded: ['killer_id', 'character_id'],
  'beheaded-by': ['character_id', 'killer_id'],
  'taught-by': ['pupil_id', 'teacher_id'],
  taught: ['teacher_id', 'pupil_id'],
};

/**
 * Selects one character's links of a tie, as the viewer knows them on the scope's date. With
 * `among`, an array of ids, only those that lead to one of them.
 */
export function linksOf(scope: Scope, tie: Tie, character: Sql, among?: Sql): Sql {
  const [near, far] = ENDS[tie].map((column) => raw(`l.${column}`)) as [Sql, Sql];
  const wanted = among ? sql`${far} = ANY(${among})` : sql`${far} IS NOT NULL`;
  const own = sql`l.campaign_id = ${scope.campaign.id} AND ${near} = ${character} AND ${wanted}`;
  if (tie.startsWith('taught')) return teachings(scope, far, own);
  const seen = tie.startsWith('beheaded') ? scope.viewer.seesKill('l') : scope.viewer.seesLink('l');
  return deaths(scope, far, sql`${own} AND ${seen}`);
}

function deaths(scope: Scope, far: Sql, own: Sql): Sql {
  // Not a join, so that a walk that asks only for `far` reads no deed.
  const ofDeath = (value: Sql): Sql =>
    sql`(SELECT ${value} FROM deeds d WHERE d.campaign_id = l.campaign_id AND d.id = l.death_id)`;
  return sql`
    SELECT ${far} AS far, l.ended AS rank, ${ofDeath(sql`d.date::text`)} AS date,
      ${scope.asOf === null ? sql`FALSE` : ofDeath(isUncertainAsOf(scope, 'd'))} AS uncertain
    FROM lives l WHERE ${own} AND l.ended < ${asOfPosition(scope)} OFFSET 0`;
}

function teachings(scope: Scope, far: Sql, own: Sql): Sql {
  const { viewer, asOf } = scope;
  const born = (column: string): Sql => sql`(
    SELECT born FROM lives WHERE campaign_id = l.campaign_id AND character_id = ${raw(column)})`;
  const begun = sql`coalesce((l.since->>'start')::bigint <= ${asOf}, TRUE)
    AND greatest(${born('l.pupil_id')}, ${born('l.teacher_id')}) < ${asOfPosition(scope)}`;
  const start = sql`coalesce((l.since->>'start')::bigint, ${BEGINNING})`;
  const entry = sql`(SELECT entry FROM characters WHERE campaign_id = l.campaign_id AND id = ${far})`;
  const digits = (number: Sql): Sql => sql`lpad((${number})::text, 16, '0')`;
  return sql`
    SELECT ${far} AS far, (${digits(sql`${start} - ${BEGINNING}`)} || ${digits(entry)}) COLLATE "C" AS rank,
      l.since::text AS date, coalesce((l.since->>'end')::bigint > ${asOf}, FALSE) AS uncertain
    FROM teachings l
    WHERE ${own} AND ${asOf === null ? sql`TRUE` : begun} AND ${viewer.seesRow('l')}
      AND ${viewer.seesCharacter('l', 'pupil_id')} AND ${viewer.seesCharacter('l', 'teacher_id')}
    OFFSET 0`;
}

/** Past this, a walk is not cut short in SQL: on a circle, each further step would go round again. */
const MAX_COUNTED_DEPTH = 64;

interface Walk {
  readonly depth?: number;
  /** Without dates, a walk of Quickening reads no deed. */
  readonly dated?: boolean;
}

/** Every link that can be reached from these characters in at most `depth` steps, and maybe more. */
export function linksFrom(
  scope: Scope,
  tie: Tie,
  roots: readonly string[],
  { depth = Infinity, dated = true }: Walk = {},
): Promise<Link[]> {
  const [step, limit] = depth <= MAX_COUNTED_DEPTH ? [1, depth] : [0, 1];
  return scope.db.rows<Link>(sql`
    WITH RECURSIVE walk (near, far, rank, date, uncertain, depth) AS (
      SELECT NULL::uuid, id, '' COLLATE "C", NULL::text, FALSE, 0 FROM unnest(${roots}::uuid[]) id
      UNION
      SELECT w.far, link.far, link.rank, ${dated ? sql`link.date` : sql`NULL::text`}, link.uncertain, w.depth + ${step}::integer
      FROM walk w, LATERAL (${linksOf(scope, tie, sql`w.far`)}) link WHERE w.depth < ${limit})
    SELECT near, far, rank, date::json, uncertain FROM walk WHERE near IS NOT NULL`);
}

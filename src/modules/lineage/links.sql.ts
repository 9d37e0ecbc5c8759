import sql, { raw, type Sql } from 'sql-template-tag';
import { hasHappened, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { seemingKills } from '../../core/visibility/seeming-death.sql.js';
import {
  substituteLives,
  type LinkScope,
} from '../../core/visibility/substitute-heirs/substitute-heir.js';
import { BEGINNING } from '../../domain/dates/point.js';
import { isTeaching, type Tie } from './link.js';

const COLUMNS: Record<Tie, readonly [near: string, far: string]> = {
  carries: ['heir_id', 'character_id'],
  'carried-by': ['character_id', 'heir_id'],
  beheaded: ['killer_id', 'character_id'],
  'beheaded-by': ['character_id', 'killer_id'],
  'taught-by': ['pupil_id', 'teacher_id'],
  taught: ['teacher_id', 'pupil_id'],
};

/**
 * Selects `far`, `rank`, `date` and `uncertain` for one character's links, as the viewer knows them
 * on the scope's date. `among` is an array of ids to which `far` is limited.
 */
export function selectLinks(scope: LinkScope, tie: Tie, character: Sql, among?: Sql): Sql {
  const [near, far] = COLUMNS[tie].map((column) => raw(`l.${column}`)) as [Sql, Sql];
  const farFilter = among ? sql`${far} = ANY(${among})` : sql`${far} IS NOT NULL`;
  const filter = sql`l.campaign_id = ${scope.campaign.id} AND ${near} = ${character} AND ${farFilter}`;
  if (isTeaching(tie)) return selectTeachings(scope, far, filter);
  const storedWhere = (isVisible: Sql): Sql =>
    selectDeaths(scope, far, sql`lives`, sql`${filter} AND ${isVisible}`);
  const adding = (lives: Sql, stored: Sql): Sql =>
    sql`(${stored}) UNION ALL (${selectDeaths(scope, far, lives, filter)})`;
  if (tie.startsWith('beheaded')) {
    const kills = storedWhere(scope.viewer.seesKill('l'));
    if (scope.viewer.seesAllRows) return kills;
    return adding(seemingKills(scope, tie === 'beheaded' ? 'victor' : 'victim', character), kills);
  }
  const links = storedWhere(scope.viewer.seesLink('l'));
  return scope.substitutes.length === 0 ? links : adding(substituteLives(scope), links);
}

/** Selects the `victim` and the `heir` of every link that `carries` follows. */
export function selectHeirs(scope: LinkScope): Sql {
  const { campaign, viewer } = scope;
  const from = (lives: Sql): Sql => sql`
    SELECT l.character_id AS victim, l.heir_id AS heir FROM ${lives} l
    WHERE l.campaign_id = ${campaign.id} AND l.heir_id IS NOT NULL AND ${hasHappened(scope, 'l.ended')}`;
  return sql`${from(sql`lives`)} AND ${viewer.seesLink('l')} UNION ALL ${from(substituteLives(scope))}`;
}

function selectDeaths(scope: OrderedScope, far: Sql, lives: Sql, filter: Sql): Sql {
  // A subquery and not a join, so that a query that uses only `far` reads no deed.
  const fromDeathDeed = (value: Sql): Sql =>
    sql`(SELECT ${value} FROM deeds d WHERE d.campaign_id = l.campaign_id AND d.id = l.death_id)`;
  return sql`
    SELECT ${far} AS far, ${scope.order.position('l.ended')} AS rank, ${fromDeathDeed(sql`d.date::text`)} AS date,
      ${scope.asOf === null ? sql`FALSE` : fromDeathDeed(isUncertainAsOf(scope, 'd'))} AS uncertain
    FROM ${lives} l WHERE ${filter} AND ${hasHappened(scope, 'l.ended')} OFFSET 0`;
}

function selectTeachings(scope: OrderedScope, far: Sql, filter: Sql): Sql {
  const { viewer, asOf } = scope;
  const isBorn = (column: string): Sql => sql`(
    SELECT ${hasHappened(scope, 'born')} FROM lives WHERE campaign_id = l.campaign_id AND character_id = ${raw(column)})`;
  const begun = sql`coalesce((l.since->>'start')::bigint <= ${asOf}, TRUE)
    AND ${isBorn('l.pupil_id')} AND ${isBorn('l.teacher_id')}`;
  const start = sql`coalesce((l.since->>'start')::bigint, ${BEGINNING})`;
  const entry = sql`(SELECT entry FROM characters WHERE campaign_id = l.campaign_id AND id = ${far})`;
  const zeroPad = (number: Sql): Sql => sql`lpad((${number})::text, 16, '0')`;
  return sql`
    SELECT ${far} AS far, (${zeroPad(sql`${start} - ${BEGINNING}`)} || ${zeroPad(entry)}) COLLATE "C" AS rank,
      l.since::text AS date, coalesce((l.since->>'end')::bigint > ${asOf}, FALSE) AS uncertain
    FROM teachings l
    WHERE ${filter} AND ${asOf === null ? sql`TRUE` : begun} AND ${viewer.seesAudience('l')}
    OFFSET 0`;
}

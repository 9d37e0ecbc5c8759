import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../../core/auth/scope.js';
import { BEGINNING } from '../../../domain/dates/point.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Ruleset } from '../../../domain/rules/ruleset.js';
import { endOf, endOfTie, NEVER } from '../../../domain/timeline/placing/position.js';
import type { Suspects } from './change-candidates.js';

/** Where a deed is or was, and who is or was in it. */
export interface Trace {
  readonly id: string;
  readonly isBirth: boolean;
  readonly people: readonly string[];
  /** At or before its position. */
  readonly from: string;
  /** The end of the deeds that share its point. */
  readonly to: string;
}

/** True for a deed `d` whose `placedAt` a lesser role works out from the deeds before it. */
export const PUSHED = sql`d.point > (d.date->>'start')::bigint`;

/** The traces of the deeds whose ids `ids` selects, as they stand. */
export async function tracesOf({ db, campaign }: Scope, ids: Sql): Promise<Trace[]> {
  const rows = await db.rows<Omit<Trace, 'to'>>(sql`
    SELECT d.id, d.kind = 'birth' AS is_birth, d.position AS "from",
      ARRAY(SELECT character_id::text FROM parts WHERE campaign_id = d.campaign_id AND deed_id = d.id) AS people
    FROM (SELECT DISTINCT ${campaign.id}::uuid AS campaign_id, id FROM (${ids}) i (id)) w, ${rowByKey('deeds', 'w.id')} d`);
  return rows.map((row) => ({ ...row, to: endOfTie(row.from) }));
}

/** Adds all that can read differently because these deeds do. */
export async function aroundDeeds(
  scope: Scope,
  { ruleset, secrets }: { ruleset: Ruleset; secrets: boolean },
  traces: readonly Trace[],
  suspects: Suspects,
): Promise<void> {
  if (traces.length === 0) return;
  for (const { id, isBirth, people } of traces) {
    if (!isBirth) suspects.add('deed', id);
    for (const character of people) suspects.add('character', character);
  }
  // Any life can dispute a Prize.
  await suspects.addAll(sql`
    SELECT 'deed' AS subject, id FROM deeds WHERE campaign_id = ${scope.campaign.id} AND kind = 'prize'`);
  if (!secrets) return;
  await suspects.addAll(laterInTheirLives(scope, ruleset, traces));
  await suspects.addAll(pushedPast(scope, traces));
}

/** Retold verdicts go by the sheets before them, and a hidden gain passes from heir to heir. */
function laterInTheirLives(
  { campaign, viewer }: Scope,
  { lineagePool }: Ruleset,
  traces: readonly Trace[],
): Sql {
  const readsSheets = viewer.readsMechanics || viewer.ownCharacters.length > 0;
  const marks = traces.flatMap(({ people, from }) => people.map((id) => ({ id, since: from })));
  return sql`
    WITH RECURSIVE reached (id, since) AS (
      SELECT id, since COLLATE "C" FROM json_to_recordset(${JSON.stringify(marks)}) m (id uuid, since text)
      UNION
      SELECT l.* FROM reached r, LATERAL (
        SELECT heir_id, ended FROM lives
        WHERE campaign_id = ${campaign.id} AND character_id = r.id AND heir_id IS NOT NULL LIMIT 1) l
      WHERE ${readsSheets && lineagePool !== undefined})
    SELECT 'character' AS subject, id FROM reached
    UNION
    SELECT 'deed', d.id FROM (SELECT id, min(since) AS since FROM reached GROUP BY id) r, LATERAL (
      SELECT campaign_id, deed_id FROM parts
      WHERE campaign_id = ${campaign.id} AND character_id = r.id AND position > r.since OFFSET 0) p,
      ${rowByKey('deeds', 'p.deed_id')} d
    WHERE ${readsSheets} OR ${PUSHED}`;
}

/** A deed can account for the point of those tied with it, and of the undated up to the next such. */
function pushedPast({ campaign, viewer }: Scope, traces: readonly Trace[]): Sql {
  const spans = traces.map(({ from, to, isBirth }) => ({ since: from, tie: to, birth: isBirth }));
  const inOrder = sql`d.campaign_id = ${campaign.id} AND d.kind <> 'birth'`;
  return sql`
    SELECT DISTINCT 'deed' AS subject, pushed.id FROM (
      SELECT greatest(min(since COLLATE "C"), ${endOf(BEGINNING)}) AS since,
        CASE WHEN bool_and(birth) THEN tie ELSE coalesce((
          SELECT d.position FROM deeds d
          WHERE ${inOrder} AND d.position > tie AND d.point = (d.date->>'start')::bigint AND ${viewer.seesDeed('d')}
          ORDER BY d.position LIMIT 1), ${NEVER}) END AS until
      FROM json_to_recordset(${JSON.stringify(spans)}) s (since text, tie text, birth boolean)
      GROUP BY tie) s, LATERAL (
      SELECT d.id FROM deeds d
      WHERE ${inOrder} AND d.position > s.since AND d.position < s.until AND ${PUSHED} OFFSET 0) pushed`;
}

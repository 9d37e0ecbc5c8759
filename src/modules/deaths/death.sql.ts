import sql, { type Sql } from 'sql-template-tag';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { selectSeemingDeath } from '../../core/visibility/seeming-death.sql.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { toDeedConditions } from '../deeds/deeds.repository.js';
import { visibleIn } from '../deeds/deed.sql.js';
import type { DeathFilter } from './death-row.js';

/** The columns of a `DeathRow`, from `deathsFrom`. */
export const DEATH_COLUMNS = sql`d.id, d.kind, d.date, d.place, death.cause, death.killer`;

/**
 * One row for each death: the deed as `d`, and as `death` its `character_id`, `cause` and `killer`.
 * Use it with `deathsWhere`.
 */
export function deathsFrom(scope: OrderedScope): Sql {
  return sql`deeds d, ${deathsInDeed(scope)}`;
}

/** True for the rows of `deathsFrom` that the viewer knows by the scope's date, and that match. */
export function deathsWhere(scope: OrderedScope, filter: DeathFilter): Sql {
  const { cause, killer } = filter;
  const conditions: Condition[] = [
    ...toDeedConditions(scope, filter),
    cause && sql`lower(death.cause) = lower(${cause})`,
    // The condition on the deed lets an index find the killer's deeds first.
    ...(killer ? toDeedConditions(scope, { character: killer }) : []),
    killer && sql`death.killer = ${killer}`,
  ];
  return and(visibleIn(scope), sql`(d.dies <> '{}' OR d.kind = 'beheading')`, ...conditions);
}

/** Selects the `DeathRow` of the life `l`, if the viewer knows of one by the scope's date. */
export function selectDeathOfLife(scope: OrderedScope): Sql {
  const seeming = sql`UNION ALL SELECT l.campaign_id, deed_id FROM (${selectSeemingDeath(scope)}) seeming`;
  return sql`
    SELECT ${DEATH_COLUMNS} FROM (
      SELECT l.campaign_id, l.death_id AS id WHERE ${isKnownDeath(scope)}
      ${scope.viewer.seesAllRows ? sql`` : seeming}) fatal_deed,
      ${rowByKey('deeds', 'fatal_deed.id')} d, LATERAL (
        SELECT role FROM parts
        WHERE campaign_id = d.campaign_id AND deed_id = d.id AND character_id = l.character_id LIMIT 1) p,
      LATERAL (${selectCauseAndKiller(scope)}) death
    WHERE ${scope.viewer.seesDeed('d')} LIMIT 1`;
}

function deathsInDeed(scope: OrderedScope): Sql {
  const { viewer } = scope;
  const seeming = sql`p.role = 'victim' AND p.death IS NULL AND d.id IN (${selectSeemingDeath(scope)})`;
  return sql`LATERAL (
    SELECT p.character_id, death.*
    FROM parts p, ${rowByKey('lives', 'p.character_id')} l, LATERAL (${selectCauseAndKiller(scope)}) death
    WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id AND (p.death IS NOT NULL OR p.role = 'victim')
      AND (l.death_id = d.id AND ${isKnownDeath(scope)} OR ${viewer.seesAllRows ? sql`FALSE` : seeming})
      AND ${viewer.seesCharacter('p', 'character_id')} OFFSET 0) death`;
}

/** For the life `l`. Whoever has vanished has not died. */
function isKnownDeath(scope: OrderedScope): Sql {
  return sql`l.fate = 'dead' AND ${hasHappened(scope, 'l.ended')} AND ${scope.viewer.seesDeath('l')}`;
}

/** For the part `p` of the life `l` in the deed `d`. A victor or partner who dies has no cause. */
function selectCauseAndKiller({ viewer }: OrderedScope): Sql {
  return sql`
    SELECT CASE WHEN p.role = 'victim' THEN 'beheading'
      ELSE coalesce(d.facts->>'cause', d.facts->>'manner', d.facts->>'type') END AS cause,
      CASE WHEN ${viewer.seesVictorIn('d')} AND ${viewer.seesCharacter('blamed', 'id')} THEN blamed.id END AS killer
    FROM (
      SELECT d.campaign_id, CASE WHEN p.role = 'victim' THEN (d.facts->>'victor')::uuid
        ELSE coalesce(d.killer_id, l.killer_id) END AS id) blamed`;
}

import sql, { type Sql } from 'sql-template-tag';
import { hasHappened, isUncertainAsOf } from '../../../core/timeline/as-of.sql.js';
import { asOfPosition } from '../../../core/timeline/present.js';
import { stateBefore } from '../../../core/timeline/timeline.sql.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { endOf, NEVER } from '../../../domain/timeline/placing/position.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import { selectDeathOfLife } from '../../deaths/death.sql.js';
import { headCount } from '../rankings/heads.sql.js';
import { currentKind, isUncertain, lifeStatus, mayBeBornLater } from './life-status.sql.js';

/** Characters as `c`, each joined with their row of `lives` as `l`. */
export const CHARACTERS_WITH_LIVES = sql`characters c, ${rowByKey('lives', 'c.id')} l`;

/** The columns that turn a `CharacterRecord` into a `VisibleCharacter`. */
export function timelineColumns(scope: OrderedScope): Sql {
  const { campaign, viewer } = scope;
  const position = statePosition(scope);
  return sql`${lifeStatus(scope)} AS life_status, ${currentKind(scope)} AS current_kind,
    ${position} AS state_position, ${stateBefore(campaign.id, sql`c.id`, position)} AS state,
    ${headCount(scope)} AS heads,
    (SELECT json_build_object('id', id, 'date', date, 'place', place, 'facts', facts,
        'visibility', visibility, 'knownTo', known_to,
        'tags', tags, 'sources', sources, 'fields', fields, 'externalIds', external_ids,
        'hasHappened', ${hasHappened(scope, 'd.position')}, 'uncertain', ${isUncertainAsOf(scope, 'd')})
      FROM deeds d WHERE campaign_id = c.campaign_id AND id = l.first_death_id AND ${viewer.seesRow('d')}) AS first_death,
    (SELECT to_json(died) FROM (${selectDeathOfLife(scope)}) died) AS died,
    ${isUncertain(scope)} AS uncertain, ${mayBeBornLater(scope)} AS may_be_born_later`;
}

/**
 * The stored position just before which the character's state is read. That is before a First Death
 * that the viewer does not see, and before the hidden plans that the life ends with.
 */
function statePosition(scope: OrderedScope): Sql {
  const { viewer, campaign } = scope;
  if (viewer.seesAllRows) return datePosition(scope);
  const own = sql`p.campaign_id = c.campaign_id AND p.character_id = c.id`;
  const present = campaign.present && endOf(campaign.present.end);
  // A player knows of an adjustment to their own sheet, although closed sheets list none.
  const isKnown = sql`CASE WHEN d.kind = 'adjustment' THEN ${viewer.seesRow('d')}
    ELSE ${viewer.seesDeed('d')} AND ${viewer.seesPart('p', 'd')} END`;
  const firstPlan = sql`(
    SELECT min(p.position) FROM parts p WHERE ${own} AND p.position > coalesce((
      SELECT max(p.position) FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
      WHERE ${own} AND p.position > ${present} AND ${isKnown}), ${present}))`;
  return sql`least(${datePosition(scope)}, ${present ? firstPlan : sql`NULL`},
    CASE WHEN c.kind <> 'immortal' AND NOT ${viewer.seesWaking('l')} THEN l.woke END)`;
}

/**
 * The position of the scope's date, unless the viewer knows of a birth, a waking or a death on the
 * other side of that date, or may not know of the death.
 */
function datePosition(scope: OrderedScope): Sql {
  const [born, woke, ended] = ['born', 'woke', 'ended'].map((column) =>
    hasHappened(scope, `l.${column}`),
  );
  const justAfter = (column: Sql): Sql => sql`${column} || ${NEVER}`;
  const isSeen = scope.viewer.seesDeath('l');
  if (scope.asOf === null) return sql`CASE WHEN ${isSeen} THEN ${NEVER} ELSE l.ended END`;
  return sql`CASE WHEN NOT ${born} THEN '' WHEN ${ended} AND ${isSeen} THEN ${NEVER}
    ELSE least(l.ended, CASE WHEN NOT ${woke} THEN l.woke END, greatest(${asOfPosition(scope)},
      ${justAfter(sql`l.born`)}, CASE WHEN ${woke} THEN ${justAfter(sql`l.woke`)} END)) END`;
}

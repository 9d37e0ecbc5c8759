import sql, { type Sql } from 'sql-template-tag';
import { hasHappened, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { asOfPosition } from '../../core/timeline/present.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { NEVER } from '../../domain/timeline/placing/position.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';

/** Characters as `c`, each joined with their row of `lives` as `l`. */
export const CHARACTERS_WITH_LIVES = sql`characters c, ${rowByKey('lives', 'c.id')} l`;

/** The columns that turn a `CharacterRecord` into a `VisibleCharacter`. */
export function timelineColumns(scope: OrderedScope): Sql {
  const { campaign, viewer, asOf } = scope;
  const uncertain = sql`EXISTS (
    SELECT FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = c.campaign_id AND p.character_id = c.id AND ${hasHappened(scope, 'p.position')}
      AND ${isUncertainAsOf(scope, 'd')} AND ${viewer.seesDeed('d')}
      AND ${viewer.seesPart('p', 'd')}
      AND (d.kind <> 'birth' OR c.born IS NOT NULL))`;
  return sql`${characterStatus(scope)} AS status, ${currentKind(scope)} AS current_kind,
    ${statePosition(scope)} AS state_position, ${stateBefore(campaign.id, sql`c.id`, statePosition(scope))} AS state,
    (SELECT count(*) FROM lives victim
      WHERE victim.campaign_id = c.campaign_id AND victim.killer_id = c.id
        AND victim.heir_account IS NOT NULL AND ${hasHappened(scope, 'victim.ended')}
        AND ${viewer.seesKill('victim')} AND ${viewer.seesNature('victim', 'character_id')}) AS heads,
    (SELECT json_build_object('id', id, 'date', date, 'place', place, 'facts', facts)
      FROM deeds d WHERE campaign_id = c.campaign_id AND id = l.first_death_id AND ${viewer.seesRow('d')}) AS first_death,
    ${asOf === null ? sql`FALSE` : uncertain} AS uncertain`;
}

/** The `Status` that the viewer knows, for a row of `CHARACTERS_WITH_LIVES`. */
export function characterStatus(scope: OrderedScope): Sql {
  return sql`CASE WHEN NOT ${hasHappened(scope, 'l.born')} THEN 'unborn'
    WHEN ${hasHappened(scope, 'l.ended')} AND ${scope.viewer.seesRow('l')} THEN l.fate ELSE 'alive' END`;
}

/** The `CharacterKind` that the viewer knows, for a row of `CHARACTERS_WITH_LIVES`. */
export function currentKind(scope: OrderedScope): Sql {
  return sql`CASE WHEN ${scope.viewer.isDisguised('c')} THEN c.public_kind
    WHEN ${hasHappened(scope, 'l.woke')} THEN 'immortal'
    WHEN c.kind = 'immortal' AND l.first_death_id IS NOT NULL THEN 'pre-immortal' ELSE c.kind END`;
}

/**
 * The stored position just before which the character's state is read. It is the scope's date,
 * unless the viewer knows of a birth, a waking or a death on the other side of that date.
 */
function statePosition(scope: OrderedScope): Sql {
  const [born, woke, ended] = ['born', 'woke', 'ended'].map((column) =>
    hasHappened(scope, `l.${column}`),
  );
  const justAfter = (column: Sql): Sql => sql`${column} || ${NEVER}`;
  const isSeen = scope.viewer.seesRow('l');
  if (scope.asOf === null) return sql`CASE WHEN ${isSeen} THEN ${NEVER} ELSE l.ended END`;
  return sql`CASE WHEN NOT ${born} THEN '' WHEN ${ended} AND ${isSeen} THEN ${NEVER}
    ELSE least(l.ended, CASE WHEN NOT ${woke} THEN l.woke END, greatest(${asOfPosition(scope)},
      ${justAfter(sql`l.born`)}, CASE WHEN ${woke} THEN ${justAfter(sql`l.woke`)} END)) END`;
}

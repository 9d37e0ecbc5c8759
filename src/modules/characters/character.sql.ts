import sql, { type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import { asOfPosition } from '../../core/timeline/present.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';

/** Characters as `c`, each joined with their row of `lives` as `l`. */
export const CHARACTERS_WITH_LIVES = sql`characters c, ${rowByKey('lives', 'c.id')} l`;

/** The columns that turn a `CharacterRecord` into a `VisibleCharacter`. */
export function timelineColumns(scope: Scope): Sql {
  const { campaign, viewer, asOf } = scope;
  const horizon = asOfPosition(scope);
  // To a viewer who may not see the death, the character is as they were just before the death.
  const known = sql`CASE WHEN ${viewer.seesRow('l')} THEN ${horizon} ELSE least(l.ended, ${horizon}) END`;
  const uncertain = sql`EXISTS (
    SELECT FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = c.campaign_id AND p.character_id = c.id AND p.position < ${horizon}
      AND ${isUncertainAsOf(scope, 'd')} AND ${viewer.seesDeed('d')}
      AND ${viewer.seesPart('p', 'd')}
      AND (d.kind <> 'birth' OR c.born IS NOT NULL))`;
  return sql`${characterStatus(scope)} AS status, ${currentKind(scope)} AS current_kind,
    ${stateBefore(campaign.id, sql`c.id`, known)} AS state,
    (SELECT count(*) FROM lives victim
      WHERE victim.campaign_id = c.campaign_id AND victim.killer_id = c.id
        AND victim.heir_account IS NOT NULL AND victim.ended < ${horizon}
        AND ${viewer.seesKill('victim')} AND ${viewer.seesNature('victim', 'character_id')}) AS heads,
    (SELECT json_build_object('id', id, 'date', date, 'place', place, 'facts', facts)
      FROM deeds d WHERE campaign_id = c.campaign_id AND id = l.first_death_id AND ${viewer.seesRow('d')}) AS first_death,
    ${asOf === null ? sql`FALSE` : uncertain} AS uncertain`;
}

/** The `Status` that the viewer knows, for a row of `CHARACTERS_WITH_LIVES`. */
export function characterStatus(scope: Scope): Sql {
  const horizon = asOfPosition(scope);
  return sql`CASE WHEN l.born >= ${horizon} THEN 'unborn'
    WHEN l.ended < ${horizon} AND ${scope.viewer.seesRow('l')} THEN l.fate ELSE 'alive' END`;
}

/** The `CharacterKind` that the viewer knows, for a row of `CHARACTERS_WITH_LIVES`. */
export function currentKind(scope: Scope): Sql {
  return sql`CASE WHEN ${scope.viewer.isDisguised('c')} THEN c.public_kind
    WHEN l.woke < ${asOfPosition(scope)} THEN 'immortal'
    WHEN c.kind = 'immortal' AND l.first_death_id IS NOT NULL THEN 'pre-immortal' ELSE c.kind END`;
}

import sql, { type Sql } from 'sql-template-tag';
import {
  selectAnnotated,
  selectAnnotationsOf,
  toAnnotationTests,
  type AnnotationTest,
} from '../../core/annotations/annotations.sql.js';
import {
  filterByIds,
  filterByTest,
  matchesAll,
  type Filter,
  type IndexedFilter,
} from '../../core/api/paging/filters.sql.js';
import { hasHappened } from '../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import { selectSeemingDeath } from '../../core/visibility/seeming-death.sql.js';
import { and } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { selectDeedsWithPart, toDeedFilters } from '../deeds/deed-filter.sql.js';
import { showsAnnotations } from '../deeds/deed.sql.js';
import { selectMembers } from '../groups/membership.sql.js';
import type { DeathFilter } from './death-row.js';

/** The columns of a `DeathRow`, from `deathsFrom`. */
export const DEATH_COLUMNS = sql`d.id, d.kind, d.date, d.place, d.visibility,
  death.manner, death.cause, death.killer`;

/**
 * One row for each death: the deed as `d`, and as `death` its `character_id`, `manner`, `cause`
 * and `killer`. Use it with `deathsWhere`.
 */
export function deathsFrom(scope: OrderedScope): Sql {
  return sql`deeds d, ${deathsInDeed(scope)}`;
}

/**
 * True for the rows of `deathsFrom` that the viewer knows by the scope's date, and that match. A
 * death is known even where closed sheets keep its action from the viewer.
 */
export function deathsWhere(scope: OrderedScope, filter: DeathFilter, other?: Filter): Sql {
  const { manner, cause, killer, group, tag, field, ...ofDeed } = filter;
  const causes = cause && selectDeedsWithCause(scope, cause);
  const own: Filter[] = [
    other,
    killer && filterByIds('d', selectDeedsOfKiller(scope, killer)),
    group && isDeathOfAny(scope, selectMembers(scope, group)),
    cause && (causes ? filterByTest('d', causes, hasCause(cause)) : hasCause(cause)),
    ...toAnnotationTests({ tag, field }).map((test) => hasAnnotation(scope, test)),
  ];
  return and(
    sql`d.campaign_id = ${scope.campaign.id} AND ${scope.viewer.seesAudience('d')}`,
    matchesAll('d', [...own, ...toDeedFilters(scope, ofDeed)]),
    sql`d.dies <> '{}' OR d.kind = 'beheading'`,
    manner && sql`death.manner = ${manner}`,
    killer && sql`death.killer = ${killer}`,
  );
}

/** True if the row `death` has this cause, in any case. */
export function hasCause(cause: string): Sql {
  return sql`lower(death.cause) = lower(${cause})`;
}

/**
 * Selects deeds that include all with a death of this cause, from the index of causes. Undefined for
 * the cause of a beheading's victim, which is not stored.
 */
export function selectDeedsWithCause({ campaign }: OrderedScope, cause: string): Sql | undefined {
  if (cause.toLowerCase() === 'beheading') return undefined;
  return sql`SELECT id FROM deeds WHERE campaign_id = ${campaign.id} AND dies <> '{}' AND kind <> 'beheading'
    AND left(lower(coalesce(facts->>'cause', facts->>'manner', facts->>'type')), 100) = left(lower(${cause}), 100)`;
}

/**
 * Selects the rows of `annotations` for the tags, or for one field, of a row of `deathsFrom`: the
 * deed's or, if it has none, the dead character's, where a spreadsheet's columns are kept.
 */
export function selectDeathAnnotations(scope: OrderedScope, field?: string): Sql {
  return sql`
    WITH own AS (${selectAnnotationsOf(scope, 'deed', sql`d.id`, field)} AND ${readsDetails(scope)})
    TABLE own UNION ALL
    ${selectAnnotationsOf(scope, 'character', sql`death.character_id`, field)} AND NOT EXISTS (TABLE own)`;
}

/** Selects the `DeathRow` of the life `l`, if the viewer reads it as dead by the scope's date. */
export function selectDeathOfLife(scope: OrderedScope): Sql {
  const seeming = sql`UNION ALL SELECT l.campaign_id, deed_id FROM (${selectSeemingDeath(scope)}) seeming`;
  return sql`
    SELECT ${DEATH_COLUMNS} FROM (
      SELECT l.campaign_id, l.death_id AS id WHERE l.fate = 'dead' AND ${isKnownDeath(scope)}
      ${scope.viewer.seesAllRows ? sql`` : seeming}) fatal_deed,
      ${rowByKey('deeds', 'fatal_deed.id')} d, LATERAL (
        SELECT role FROM parts
        WHERE campaign_id = d.campaign_id AND deed_id = d.id AND character_id = l.character_id LIMIT 1) p,
      LATERAL (${selectCircumstances(scope)}) death
    WHERE ${scope.viewer.seesAudience('d')} LIMIT 1`;
}

function hasAnnotation(scope: OrderedScope, test: AnnotationTest): IndexedFilter {
  const ofCharacters = selectFatalDeeds(scope, selectAnnotated(scope, 'character', test));
  return filterByTest(
    'd',
    sql`${selectAnnotated(scope, 'deed', test)} UNION ALL ${ofCharacters}`,
    sql`EXISTS (SELECT FROM (${selectDeathAnnotations(scope, test.field)}) a WHERE ${test.hasValue})`,
  );
}

function isDeathOfAny(scope: OrderedScope, characters: Sql): IndexedFilter {
  return filterByTest(
    'd',
    selectFatalDeeds(scope, characters),
    sql`death.character_id IN (${characters})`,
  );
}

/** Selects deeds that include all with a death by this killer. */
function selectDeedsOfKiller(scope: OrderedScope, killer: string): Sql {
  return sql`${selectDeedsWithPart(scope, sql`${killer}`)}
    UNION ALL SELECT beheading_id FROM duels
    WHERE campaign_id = ${scope.campaign.id} AND fighter_ids @> ARRAY[${killer}::uuid] AND beheading_id IS NOT NULL`;
}

/** Selects the deeds in which these characters died, or may seem to have, for an index to start from. */
function selectFatalDeeds({ campaign }: OrderedScope, characters: Sql): Sql {
  return sql`SELECT fatal.deed_id FROM (${characters}) person (id), LATERAL (
    SELECT deed_id FROM parts WHERE campaign_id = ${campaign.id} AND character_id = person.id
      AND (parts.death IS NOT NULL OR role = 'victim') OFFSET 0) fatal`;
}

function deathsInDeed(scope: OrderedScope): Sql {
  const { viewer } = scope;
  const seeming = sql`p.role = 'victim' AND p.death IS NULL AND d.id IN (${selectSeemingDeath(scope)})`;
  return sql`LATERAL (
    SELECT p.character_id, death.*
    FROM parts p, ${rowByKey('lives', 'p.character_id')} l, LATERAL (${selectCircumstances(scope)}) death
    WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id AND (p.death IS NOT NULL OR p.role = 'victim')
      AND (l.death_id = d.id AND ${isKnownDeath(scope)} OR ${viewer.seesAllRows ? sql`FALSE` : seeming})
      AND ${viewer.seesCharacter('p', 'character_id')} OFFSET 0) death`;
}

/** For the life `l`. */
function isKnownDeath(scope: OrderedScope): Sql {
  return sql`l.fate IS NOT NULL AND ${hasHappened(scope, 'l.ended')} AND ${scope.viewer.seesDeath('l')}`;
}

/** Whether the viewer reads the cause and the annotations of the deed `d`. */
function readsDetails(scope: OrderedScope): Sql {
  return sql`(${scope.viewer.seesDeed('d')} AND ${showsAnnotations(scope)})`;
}

/**
 * For the part `p` of the life `l` in the deed `d`. A victor or partner who dies has no cause, and
 * a cause that was typed is as secret as the deed's notes.
 */
function selectCircumstances(scope: OrderedScope): Sql {
  const { viewer } = scope;
  const isBeheaded = sql`p.role = 'victim' AND d.facts->>'bodyDestroyed' IS NULL AND blamed.destroyer IS NULL`;
  return sql`
    SELECT CASE WHEN l.death_id = d.id AND l.fate = 'vanished' THEN 'vanished'
        WHEN ${isBeheaded} THEN 'beheaded'
        WHEN p.role = 'victim' OR d.kind = 'action' THEN 'destroyed'
        WHEN d.kind = 'beheading' THEN 'overwhelmed' ELSE 'other' END AS manner,
      CASE WHEN ${isBeheaded} THEN 'beheading'
      WHEN ${readsDetails(scope)} THEN coalesce(d.facts->>'cause', d.facts->>'manner', d.facts->>'type') END AS cause,
      CASE WHEN ${viewer.seesVictorIn('d')} AND ${viewer.seesCharacter('blamed', 'id')} THEN blamed.id END AS killer
    FROM (
      SELECT d.campaign_id, destroyer, CASE WHEN p.role = 'victim' THEN coalesce((d.facts->>'victor')::uuid, destroyer)
        ELSE coalesce(d.killer_id, l.killer_id) END AS id
      FROM (SELECT (${selectDestroyer(scope)}) AS destroyer OFFSET 0) duel) blamed`;
}

/**
 * Selects the winner of the duel in which the body of the victim of `d` was destroyed. A duel of
 * release 0.1.0 has no terms, and left no `bodyDestroyed` on its beheading.
 */
function selectDestroyer({ viewer }: OrderedScope): Sql {
  return sql`
    SELECT fighter.id FROM duels u, unnest(u.fighter_ids) WITH ORDINALITY fighter (id, number)
    WHERE p.role = 'victim' AND d.facts->>'victor' IS NULL AND d.facts->>'victorUnknown' = 'false'
      AND u.campaign_id = d.campaign_id AND u.beheading_id = d.id AND ${viewer.seesAudience('u')}
      AND u.standing->'bout'->'ending'->>'destroyed' IS NOT NULL
      AND (d.facts->>'bodyDestroyed' IS NOT NULL OR u.standing->'bout'->>'terms' IS NULL)
      AND u.fighters->(fighter.number::integer - 1)->>'id' = u.standing->'bout'->'ending'->>'victor' LIMIT 1`;
}

// Each function gives an expression for a row of `CHARACTERS_WITH_LIVES`, as the viewer knows it.
import sql, { type Sql } from 'sql-template-tag';
import { hasHappened, hasWoken, isUncertainAsOf } from '../../../core/timeline/as-of.sql.js';
import { nowSpanOf } from '../../../core/timeline/present.js';
import type { OrderedScope } from '../../../core/visibility/order/visible-order.js';
import { seemsDead } from '../../../core/visibility/seeming-death.sql.js';
import { earliestLivingBirth, endOfLongestLife } from '../../../domain/dates/age.js';
import { BEGINNING, END } from '../../../domain/dates/point.js';
import { endOf } from '../../../domain/timeline/placing/position.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { Status } from '../character.dto.js';

/** A `Status`, but for `presumed`, which a reply gives as `dead`. */
export type LifeStatus = Status | 'presumed';

const DEED_START = sql`(d.date->>'start')::bigint`;
const DEED_END = sql`(d.date->>'end')::bigint`;

export function lifeStatus(scope: OrderedScope): Sql {
  return sql`CASE WHEN NOT ${hasHappened(scope, 'l.born')} THEN 'unborn'
    WHEN ${hasHappened(scope, 'l.ended')} AND ${scope.viewer.seesDeath('l')} THEN l.fate
    WHEN ${seemsDead(scope)} THEN 'dead'
    WHEN ${currentKind(scope)} = 'immortal' THEN 'alive'
    WHEN ${diesTooLate(scope)} THEN 'unborn'
    WHEN ${isPresumedDead(scope)} THEN 'presumed' ELSE 'alive' END`;
}

/** The `Status`. */
export function characterStatus(scope: OrderedScope): Sql {
  return sql`replace(${lifeStatus(scope)}, 'presumed', 'dead')`;
}

/** The `CharacterKind`. */
export function currentKind(scope: OrderedScope): Sql {
  return sql`CASE WHEN ${scope.viewer.isDisguised('c')} THEN c.public_kind
    WHEN ${hasWoken(scope)} THEN 'immortal'
    WHEN c.kind = 'immortal' AND l.first_death_id IS NOT NULL AND ${scope.viewer.seesWaking('l')}
    THEN 'pre-immortal' ELSE c.kind END`;
}

/** Whether a vague or unknown date leaves room for another reply on the scope's date. */
export function isUncertain(scope: OrderedScope): Sql {
  const mayBeTooOld = sql`c.born_from > ${BEGINNING} AND c.born_from < ${earliestLivingBirth(nowSpanOf(scope).end)}`;
  const mayBeDead = sql`CASE WHEN ${mayBeTooOld} AND ${currentKind(scope)} <> 'immortal'
    THEN ${lifeStatus(scope)} = 'alive' AND NOT ${isSeenLater(scope)} ELSE FALSE END`;
  if (scope.asOf === null) return mayBeDead;
  const hasVagueDeed = sql`EXISTS (SELECT FROM ${visibleParts(scope)}
    AND ${isUncertainAsOf(scope, 'd')} AND (d.kind <> 'birth' OR c.born_at IS NOT NULL) OFFSET 0)`;
  return sql`(${mayBeDead} OR CASE WHEN c.born_from = ${BEGINNING} AND ${diesTooLate(scope)} THEN FALSE
    ELSE ${hasVagueDeed} OR ${mayBeUnborn(scope)} END)`;
}

/** The birth is unknown, and no deed shows the character alive by the scope's date. */
export function mayBeUnborn(scope: OrderedScope): Sql {
  return sql`(c.born_at IS NULL AND NOT ${hasDeedBy(scope)})`;
}

/** The birth could be after `asOf`, and so could every deed of the character's. */
export function mayBeBornLater(scope: OrderedScope): Sql {
  if (scope.asOf === null) return sql`FALSE`;
  const isCertain = sql`${hasHappened(scope, 'p.position')} AND NOT ${isUncertainAsOf(scope, 'd')}`;
  return sql`CASE WHEN c.born_to > ${scope.asOf} THEN NOT ${hasDeed(scope, isCertain)} ELSE FALSE END`;
}

/** The point after which the character would be over 120, even if born as late as they can be. */
export function presumedDeathPoint(scope: OrderedScope): Sql {
  const firstDeed = sql`SELECT min(${DEED_END}) FROM ${visibleParts(scope)} AND p.deed_id <> c.id`;
  return sql`(least(c.born_to, (${firstDeed})) + ${endOfLongestLife(0)}::bigint)`;
}

/**
 * A mortal who is too old even if born as late as their birth date and their deeds allow. A later
 * deed, such as a death or a First Death, shows that they are still alive.
 */
function isPresumedDead(scope: OrderedScope): Sql {
  const limit = earliestLivingBirth(nowSpanOf(scope).start);
  return sql`CASE WHEN c.born_from >= ${limit} THEN FALSE
    WHEN c.born_to < ${limit} OR ${hasDeed(scope, sql`${DEED_END} < ${limit}`)}
    THEN NOT ${isSeenLater(scope)} ELSE FALSE END`;
}

/** The birth is unknown, and the mortal life ends too long after `asOf` to have begun by then. */
function diesTooLate(scope: OrderedScope): Sql {
  if (scope.asOf === null) return sql`FALSE`;
  const endsMortalLife = sql`(d.kind = 'first-death' OR (p.role = 'victim' OR d.kind = 'death')
    AND ${currentKind({ ...scope, asOf: null })} <> 'immortal')`;
  const isLate = sql`${DEED_START} >= ${endOfLongestLife(scope.asOf)} AND ${endsMortalLife}`;
  return sql`CASE WHEN c.born_from = ${BEGINNING} AND c.born_to > ${scope.asOf}
    THEN ${hasDeed(scope, isLate)} AND NOT ${hasDeedBy(scope)} ELSE FALSE END`;
}

function hasDeedBy(scope: OrderedScope): Sql {
  return hasDeed(scope, hasHappened(scope, 'p.position'));
}

/** A deed is placed at or after the scope's date, or has a date that reaches it. */
function isSeenLater(scope: OrderedScope): Sql {
  const { start } = nowSpanOf(scope);
  const isBefore = scope.order.isBefore('p.position', endOf(start - 1));
  return hasDeed(scope, sql`(NOT ${isBefore} OR ${DEED_END} >= ${start} AND ${DEED_END} < ${END})`);
}

function hasDeed(scope: OrderedScope, condition: Sql): Sql {
  return sql`EXISTS (SELECT FROM ${visibleParts(scope)} AND p.deed_id <> c.id AND ${condition} OFFSET 0)`;
}

/** The character's parts `p` in the deeds `d` that the viewer sees, up to an open WHERE. */
function visibleParts({ viewer }: OrderedScope): Sql {
  return sql`parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = c.campaign_id AND p.character_id = c.id
      AND ${viewer.seesDeed('d')} AND ${viewer.seesPart('p', 'd')}`;
}

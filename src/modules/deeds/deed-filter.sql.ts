import sql, { empty, raw, type Sql } from 'sql-template-tag';
import { selectOverlapping } from '../../core/records/overlap.sql.js';
import { matchesFilters } from '../../core/records/record-filters.sql.js';
import { isWithinPlace, selectPlacesWithin } from '../../core/references/places.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { endOf } from '../../domain/timeline/placing/position.js';
import { and, type Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import { selectMembers } from '../groups/membership.sql.js';
import { matchesBreach } from './breach.sql.js';
import type { DeedListFilter } from './deed-filter.js';
import { showsAnnotations, visibleIn } from './deed.sql.js';

export const DEED_SPANS = {
  table: 'deeds',
  start: `(date->>'start')::bigint`,
  end: `(date->>'end')::bigint`,
};

/** True for the deeds `d` that the viewer's list has. */
export function deedsWhere(scope: OrderedScope, filter: DeedListFilter): Sql {
  const { kind } = filter;
  return and(visibleIn(scope), kind && sql`d.kind = ${kind}`, ...toDeedConditions(scope, filter));
}

/** The filter, apart from `kind`, as conditions on the deed `d`. */
export function toDeedConditions(scope: OrderedScope, filter: DeedListFilter): Condition[] {
  const { order } = scope;
  const { character, victor, victim, group, place, from, to, during, holyGround, breach } = filter;
  return [
    character && hasPart(scope, sql`${character}`),
    victor && hasPart(scope, sql`${victor}`, 'victor'),
    victim && hasPart(scope, sql`${victim}`, 'victim'),
    group && hasPart(scope, sql`ANY(ARRAY(${selectMembers(scope, group)}))`, 'victor'),
    during ? isDuring(scope, during, place) : place && isWithinPlace(scope, 'd.place', place),
    from && sql`NOT ${order.isBefore('d.position', endOf(from.start - 1))}`,
    to && order.isBefore('d.position', endOf(to.end)),
    holyGround !== undefined && isOnHolyGround(holyGround),
    breach !== undefined && matchesBreach(scope, breach, filter.protectsMortals ?? false),
    matchesFilters(scope, 'deed', 'd', filter, showsAnnotations(scope)),
  ];
}

/** Selects the deeds, hidden ones included, at the place or within it that overlap `during`. */
export function selectDeedsAt(scope: OrderedScope, placeId: string, during?: StoryDate): Sql {
  const isHere = sql`campaign_id = ${scope.campaign.id} AND place = here.id`;
  const deeds = during
    ? selectOverlapping(DEED_SPANS, isHere, during)
    : sql`SELECT * FROM deeds WHERE ${isHere} OFFSET 0`;
  return sql`SELECT d.* FROM (${selectPlacesWithin(scope, placeId)}) here, LATERAL (${deeds}) d`;
}

/** With true, this is the condition of the index of holy ground. */
export function isOnHolyGround(isWanted: boolean): Sql {
  return raw(`(d.facts->>'holyGround')::boolean IS ${isWanted ? 'TRUE' : 'NOT TRUE'}`);
}

function isDuring(scope: OrderedScope, during: StoryDate, placeId?: string): Sql {
  const anywhere = sql`campaign_id = ${scope.campaign.id} AND kind <> 'birth'`;
  const deeds = placeId
    ? selectDeedsAt(scope, placeId, during)
    : selectOverlapping(DEED_SPANS, anywhere, during);
  return sql`d.id = ANY(ARRAY(SELECT id FROM (${deeds}) overlapping_deed))`;
}

/** Without a `role`, a death's killer counts too. */
function hasPart({ campaign, viewer }: OrderedScope, character: Sql, role?: string): Sql {
  const part = and(
    sql`p.campaign_id = ${campaign.id} AND p.character_id = ${character}`,
    role && sql`p.role = ${role}`,
  );
  const asKiller = sql`UNION ALL SELECT id FROM deeds d
    WHERE campaign_id = ${campaign.id} AND killer_id = ${character} AND ${viewer.seesVictorIn('d')}`;
  return sql`d.id = ANY(ARRAY(
    SELECT p.deed_id FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE ${part} AND ${viewer.seesPart('p', 'd')} ${role ? empty : asKiller}))`;
}

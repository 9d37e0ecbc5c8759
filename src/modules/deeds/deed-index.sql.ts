import sql, { raw, type Sql } from 'sql-template-tag';
import { annotationIndex } from '../../core/annotations/annotations.sql.js';
import { filtersOnlyBy, type FilterIndex } from '../../core/api/paging/filter-index.sql.js';
import { matchesAll, testAll, toCondition } from '../../core/api/paging/filters.sql.js';
import { isWithinPlace } from '../../core/references/places.sql.js';
import { inLiterals } from '../../core/timeline/timeline.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { Facts } from '../../domain/rules/facts.js';
import { and } from '../../platform/database/db.js';
import { isByDate, type DeedListFilter } from './deed-filter.js';
import { IS_ON_HOLY_GROUND, toDeedFilters } from './deed-filter.sql.js';
import { hasSpan, isStoredInSpan } from './deed-span.sql.js';
import { showsAnnotations } from './deed.sql.js';

type Kind = Facts['kind'];

/** The index for a list of deeds whose filters all go by one, if there is one. */
export function toDeedIndex(scope: OrderedScope, filter: DeedListFilter): FilterIndex | undefined {
  const { place, holyGround, breach } = filter;
  const isOnlyBy = (...names: (keyof DeedListFilter)[]): boolean =>
    filtersOnlyBy(filter, 'kind', 'protectsMortals', 'from', 'to', ...names);
  const byCondition = (stored: Sql, isWanted = true): FilterIndex =>
    isWanted
      ? conditionIndex(scope, filter, stored, isByDate(filter))
      : oppositeIndex(scope, filter, stored);

  if (isOnlyBy()) return hasSpan(scope, filter) ? byCondition(sql`TRUE`) : undefined;
  if (isOnlyBy('tag', 'field'))
    return hasSpan(scope, filter) ? undefined : annotatedIndex(scope, filter);
  if (place && isOnlyBy('place'))
    return conditionIndex(scope, filter, isWithinPlace(scope, 'd.place', place), false);
  if (isOnlyBy('holyGround')) return byCondition(IS_ON_HOLY_GROUND, holyGround);
  if (filter.kind === 'beheading' && filter.visibility === 'public' && isOnlyBy('visibility'))
    return byCondition(sql`d.visibility <> 'public'`, false);
  if (!isOnlyBy('breach')) return undefined;
  // Where sheets are closed, a beheading shows a verdict only to the players of those who were there.
  const { readsMechanics, ownCharacters } = scope.viewer;
  if (!readsMechanics && ownCharacters.length > 0) return undefined;
  const hasBreach = raw(readsMechanics ? `d.breaches <> '{}'` : 'FALSE');
  if (typeof breach === 'boolean') return byCondition(hasBreach, breach);
  return byCondition(sql`${hasBreach} AND ${breach} = ANY(d.breaches)`);
}

/** Selects the deeds that hold a secret from the viewer, or that one has moved. */
export function selectReadOtherwise({ campaign, viewer, order }: OrderedScope): Sql {
  return sql`SELECT id FROM deeds secret WHERE campaign_id = ${campaign.id} AND ${viewer.holdsSecret('secret')}
    UNION ALL SELECT id FROM ${order.displaced()}`;
}

/** For the deeds that an index has for the condition `stored`, with their kind and position. */
function conditionIndex(
  scope: OrderedScope,
  filter: DeedListFilter,
  stored: Sql,
  isInListOrder: boolean,
): FilterIndex {
  const isIndexed = and(isInList(scope, filter), stored);
  const indexed = sql`deeds d WHERE d.campaign_id = ${scope.campaign.id} AND ${isIndexed}`;
  const exceptions = sql`${selectReadOtherwise(scope)} UNION ALL ${selectOwnClosedDeeds(scope, filter)}`;
  const common = { isIndexed, count: sql`SELECT count(*) FROM ${indexed}`, exceptions };
  const filters = toDeedFilters(scope, filter);
  if (isInListOrder) return { ...common, matches: and(...filters.map(toCondition)) };
  const candidates = sql`SELECT d.id FROM ${indexed}
    UNION ALL SELECT id FROM ${scope.order.displaced()} UNION ALL ${selectOwnClosedDeeds(scope, filter)}`;
  return { ...common, matches: testAll(filters), candidates };
}

/** For the beheadings that an index does not have for the condition `stored`. */
function oppositeIndex(scope: OrderedScope, filter: DeedListFilter, stored: Sql): FilterIndex {
  const countOf = (condition: Sql): Sql => conditionIndex(scope, filter, condition, true).count;
  const all = hasSpan(scope, filter) ? countOf(sql`TRUE`) : countBeheadings(scope);
  return {
    matches: matchesAll('d', toDeedFilters(scope, filter)),
    isIndexed: and(isInList(scope, filter), sql`NOT (${stored})`),
    count: sql`SELECT (${all}) - (${countOf(stored)})`,
    exceptions: selectReadOtherwise(scope),
  };
}

/** The index of annotations has deeds of every kind, so those of other kinds are exceptions. */
function annotatedIndex(scope: OrderedScope, filter: DeedListFilter): FilterIndex | undefined {
  const index = annotationIndex(scope, 'deed', 'd', filter);
  const others = kindsWhere(scope, (kind) => !isListedKind(scope, filter, kind));
  return (
    index && {
      ...index,
      matches: and(index.matches, showsAnnotations(scope)),
      exceptions: sql`${selectReadOtherwise(scope)} UNION ALL SELECT id FROM deeds d
        WHERE campaign_id = ${scope.campaign.id} AND ${isOfKind(others)}`,
    }
  );
}

/** True for a deed `d` that is stored with a kind and at a position that the list has. */
function isInList(scope: OrderedScope, filter: DeedListFilter): Sql {
  const kinds = kindsWhere(scope, (kind) => isListedKind(scope, filter, kind));
  return and(isOfKind(kinds), isStoredInSpan(scope, 'd.position', filter));
}

/** Where sheets are closed, a player still reads some of their own deeds of the closed kinds. */
function selectOwnClosedDeeds(scope: OrderedScope, { kind }: DeedListFilter): Sql {
  const { campaign, viewer } = scope;
  const isClosed = kind ? !viewer.readsDeedsOfKind(kind) : !viewer.readsMechanics;
  return sql`SELECT deed_id FROM parts WHERE campaign_id = ${campaign.id} AND role = 'subject'
    AND character_id = ANY(${isClosed ? viewer.ownCharacters : []}::uuid[])`;
}

function isListedKind({ viewer }: OrderedScope, filter: DeedListFilter, kind: Kind): boolean {
  return (filter.kind ?? kind) === kind && viewer.readsDeedsOfKind(kind);
}

function kindsWhere({ viewer }: OrderedScope, test: (kind: Kind) => boolean): Kind[] {
  return viewer.kinds.all.map(({ name }) => name).filter((kind) => kind !== 'birth' && test(kind));
}

function isOfKind(kinds: readonly Kind[]): Sql {
  return kinds.length === 0 ? sql`FALSE` : sql`d.kind ${inLiterals(kinds)}`;
}

/** Hidden beheadings are counted too. */
function countBeheadings({ campaign }: OrderedScope): Sql {
  return sql`SELECT coalesce(sum(count), 0)::bigint FROM tallies
    WHERE campaign_id = ${campaign.id} AND split_part(tally, ' ', 1) = 'beheading'`;
}

import sql, { type Sql } from 'sql-template-tag';
import { selectAnnotationsOf } from '../../core/annotations/annotations.sql.js';
import { isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { OrderedScope } from '../../core/visibility/order/visible-order.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { CHARACTERS_WITH_LIVES } from '../characters/sql/character.sql.js';
import { characterStatus, currentKind, isUncertain } from '../characters/sql/life-status.sql.js';
import { selectWhereabouts } from '../characters/sql/whereabouts.sql.js';
import type { DeathFilter } from '../deaths/death-row.js';
import {
  deathsFrom,
  deathsWhere,
  selectDeathAnnotations,
  selectDeathOfLife,
} from '../deaths/death.sql.js';
import type { DeedListFilter } from '../deeds/deed-filter.js';
import { deedsWhere } from '../deeds/deed-filter.sql.js';
import { showsAnnotations } from '../deeds/deed.sql.js';
import { visiblePeople } from '../story-events/story-event.sql.js';
import {
  byAnnotation,
  byGroup,
  byPlace,
  byRecord,
  byText,
  byWord,
  byYears,
  type Grouping,
} from './groupings.sql.js';

/** The rows of a filtered list, and the ways to count them. Each way mirrors a filter of the list. */
export interface CountedList {
  readonly from: Sql;
  readonly where: Sql;
  /** With `asOf`: true for a row that a vague date could leave out or change. */
  readonly isUncertain: Sql;
  readonly groupings: Readonly<Record<string, Grouping>>;
  /** Without a name, it counts by tag. */
  readonly byField: (name?: string) => Grouping;
}

export function beheadingsList(scope: OrderedScope, filter: DeedListFilter): CountedList {
  const victor = sql`SELECT (d.facts->>'victor')::uuid WHERE ${scope.viewer.isIn('d.victor_audience')}`;
  const byField = (name?: string): Grouping =>
    byAnnotation(
      sql`${selectAnnotationsOf(scope, 'deed', sql`d.id`, name)} AND ${showsAnnotations(scope)}`,
    );
  return {
    from: sql`deeds d`,
    where: deedsWhere(scope, { ...filter, kind: 'beheading' }),
    isUncertain: isUncertainAsOf(scope, 'd'),
    groupings: {
      victor: byRecord(scope, 'character', victor),
      ...byDateAndPlace(scope),
      group: byGroup(scope, victor),
      tag: byField(),
    },
    byField,
  };
}

export function deathsList(scope: OrderedScope, filter: DeathFilter): CountedList {
  const byField = (name?: string): Grouping => byAnnotation(selectDeathAnnotations(scope, name));
  return {
    from: deathsFrom(scope),
    where: deathsWhere(scope, filter),
    isUncertain: isUncertainAsOf(scope, 'd'),
    groupings: {
      manner: byWord(sql`death.manner`),
      ...byDeath(scope, sql`SELECT death.cause, death.killer`),
      ...byDateAndPlace(scope),
      group: byGroup(scope, sql`SELECT death.character_id`),
      tag: byField(),
    },
    byField,
  };
}

/** `breaches` selects each `rule` that the character `c` has broken. */
export function charactersList(
  scope: OrderedScope,
  where: Sql,
  breaches: Sql,
  during?: StoryDate,
): CountedList {
  const byField = (name?: string): Grouping =>
    byAnnotation(selectAnnotationsOf(scope, 'character', sql`c.id`, name));
  return {
    from: CHARACTERS_WITH_LIVES,
    where,
    isUncertain: isUncertain(scope),
    groupings: {
      kind: byWord(currentKind(scope)),
      status: byWord(characterStatus(scope)),
      ...byDeath(scope, selectDeathOfLife(scope)),
      breach: byText(sql`SELECT rule, rule FROM (${breaches}) broken`),
      ...byYears(sql`c.born_at`),
      place: byPlace(scope, selectWhereabouts(scope, during)),
      group: byGroup(scope, sql`SELECT c.id`),
      tag: byField(),
    },
    byField,
  };
}

export function storyEventsList(scope: OrderedScope, where: Sql): CountedList {
  const people = sql`SELECT present.character_id FROM ${visiblePeople(scope)} present`;
  const byField = (name?: string): Grouping =>
    byAnnotation(selectAnnotationsOf(scope, 'story-event', sql`s.id`, name));
  return {
    from: sql`story_events s`,
    where,
    isUncertain: sql`(s.date->>'end')::bigint > ${scope.asOf}`,
    groupings: {
      type: byText(sql`SELECT s.type_key, s.type`),
      character: byRecord(scope, 'character', people),
      ...byYears(sql`s.point`),
      place: byPlace(scope, sql`SELECT s.place_id`),
      group: byGroup(scope, people),
      tag: byField(),
    },
    byField,
  };
}

/** For the deed `d`. */
function byDateAndPlace(scope: OrderedScope): Record<string, Grouping> {
  return { ...byYears(scope.order.point('d')), place: byPlace(scope, sql`SELECT d.place`) };
}

/** `death` selects a `cause` and a `killer`. */
function byDeath(scope: OrderedScope, death: Sql): Record<string, Grouping> {
  const killer = byRecord(scope, 'character', sql`SELECT died.killer FROM (${death}) died`);
  const cause = byText(sql`SELECT lower(died.cause), died.cause FROM (${death}) died`);
  return { cause, killer, victor: killer };
}

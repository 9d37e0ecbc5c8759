import type { Type } from '@nestjs/common';
import {
  OptionalProperty,
  Parameters,
  propertiesOf,
  Property,
  type DeclaredProperty,
} from '../../core/api/fields/property.js';
import { choice, line } from '../../core/api/fields/types.js';
import { DatedQuery, PageQuery } from '../../core/api/paging/page.js';
import { LIMITS } from '../../platform/limits.js';
import { BeheadingQuery } from '../beheadings/beheading.dto.js';
import { CharacterQuery } from '../characters/character-query.dto.js';
import { DeathQuery } from '../deaths/death-summary.dto.js';
import { StoryEventQuery } from '../story-events/story-event-input.dto.js';

export const FIELD_PREFIX = 'field.';

/**
 * The parameters of each list that can be counted. Where lists share a filter's name, the last one
 * gives its type, so `character` takes several, as it does for story events.
 */
const LIST_QUERIES = {
  beheadings: BeheadingQuery,
  characters: CharacterQuery,
  deaths: DeathQuery,
  'story-events': StoryEventQuery,
} as const;

export type ListName = keyof typeof LIST_QUERIES;

const LIST_NAMES = Object.keys(LIST_QUERIES) as ListName[];

/** A list's parameters, but for those that sort and page it. */
export function filtersOf(list: ListName): ReturnType<typeof propertiesOf> {
  const paging = propertiesOf(DatedQuery);
  return new Map([...propertiesOf(LIST_QUERIES[list])].filter(([name]) => !paging.has(name)));
}

export const ALL_FILTERS: ReadonlyMap<string, DeclaredProperty> = new Map(
  LIST_NAMES.flatMap((list) => [...filtersOf(list)]),
);

function withAllFilters(): Type<PageQuery> {
  @Parameters()
  class Filters extends PageQuery {}

  for (const [name, { type, ...options }] of ALL_FILTERS) {
    const lists = LIST_NAMES.filter((list) => filtersOf(list).has(name));
    const description = `As in the list of ${lists.join(', or of ')}.`;
    OptionalProperty(type, { ...options, description })(Filters.prototype, name);
  }
  return Filters;
}

@Parameters()
export class StatsQuery extends withAllFilters() {
  @Property(choice('CountedList', LIST_NAMES), { description: 'The list whose items are counted.' })
  of!: ListName;

  @Property(line(FIELD_PREFIX.length + LIMITS.fieldNameLength), {
    description:
      '`century`, `decade`, `place`, `group`, `tag` or `field.<name>`. Where the list has them, also `victor`, `killer`, `manner`, `cause`, `kind`, `status`, `breach`, `type` or `character`.',
    example: 'century',
  })
  by!: string;
}

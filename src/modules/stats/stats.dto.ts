import { ObjectType } from '@nestjs/graphql';
import { Property } from '../../core/api/fields/property.js';
import { integer, text } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import type { Page } from '../../core/api/paging/page.js';

@ObjectType({ description: "How many of a list's items have one key." })
export class Stat {
  @Property(text(), { description: 'A value for a filter of that list.', example: '19XX' })
  key!: string;

  @Property(text(), { example: '20th century' })
  label!: string;

  @Property(integer(), { example: 3 })
  count!: number;
}

@ObjectType()
export class Stats extends pageType(Stat) {
  @Property(integer(), {
    description:
      "How many of the list's items have no key, such as an unknown victor's beheadings.",
    example: 0,
  })
  withoutKey!: number;
}

export type StatsPage = Page<Stat> & Stats;

import { ObjectType } from '@nestjs/graphql';
import { dateInput, dateOutput, DateView } from '../../core/api/fields/date.js';
import { Parameters, Property } from '../../core/api/fields/property.js';
import { text } from '../../core/api/fields/types.js';
import type { StoryDate } from '../../domain/dates/story-date.js';

@Parameters()
export class DateQuery {
  @Property(dateInput, { description: 'A date as it was typed.', example: 'c. 1540' })
  text!: StoryDate;
}

@ObjectType({ description: 'How the service reads a typed date.' })
export class DateReading extends DateView {
  @Property(text(), {
    nullable: true,
    description:
      'The first day on which a deed of this date can be placed, with 1 BC as the year 0. Null if there is none.',
    example: '1530-01-01',
  })
  earliest!: string | null;

  @Property(text(), { nullable: true, description: 'The last such day.', example: '1550-12-31' })
  latest!: string | null;
}

@ObjectType({
  description:
    'The time that the visible births, deeds, story events and entries cover, with the `present` if it is set.',
})
export class Span {
  @Property(dateOutput, { nullable: true, description: 'Null if nothing has a date.' })
  first!: DateView | null;

  @Property(dateOutput, { nullable: true })
  last!: DateView | null;
}

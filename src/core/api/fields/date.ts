import { ObjectType } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import { DateError } from '../../../domain/dates/date-error.js';
import { decimalYearOf } from '../../../domain/dates/decimal-year.js';
import { labelOf, parseDate } from '../../../domain/dates/parse-date.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { nested } from './containers.js';
import { InvalidValueError, Property, type FieldType } from './property.js';
import { decimal, flag, text } from './types.js';

@ObjectType('StoryDate')
@ApiSchema({ name: 'StoryDate' })
export class DateView {
  @Property(text(), { description: 'EDTF, in which 896 BC is -0895.', example: '1985-03-07' })
  value!: string;

  @Property(text(), { example: '7 March 1985' })
  label!: string;

  @Property(flag, { example: false })
  approximate!: boolean;

  @Property(decimal(), {
    nullable: true,
    description:
      'Where to draw it: its middle, or its one known end, as a year in which 1 BC is 0. Null if the date is unknown.',
    example: 1985.1795,
  })
  year!: number | null;
}

/** A date as a fan would type it, such as `c. 896 BC`. The service receives a `StoryDate`. */
export const dateInput: FieldType = {
  openapi: { type: 'string', example: '1985' },
  graphql: () => String,
  read(sent) {
    if (typeof sent !== 'string')
      throw new InvalidValueError('A date must be text, such as "1985".');
    try {
      return parseDate(sent);
    } catch (error) {
      throw error instanceof DateError ? new InvalidValueError(error.message) : error;
    }
  },
};

export const dateOutput = nested(() => DateView);

export function toDateView(date: StoryDate): DateView;
export function toDateView(date: StoryDate | null): DateView | null;
export function toDateView(date: StoryDate | null): DateView | null {
  return (
    date && {
      value: date.value,
      label: labelOf(date),
      approximate: date.approximate,
      year: decimalYearOf(date),
    }
  );
}

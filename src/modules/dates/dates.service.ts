import { Injectable } from '@nestjs/common';
import { maxBy, minBy } from 'es-toolkit';
import { toDateView, type DateView } from '../../core/api/fields/date.js';
import type { Scope } from '../../core/auth/scope.js';
import { toMoment } from '../../domain/dates/calendar.js';
import { exactTerm } from '../../domain/dates/parsed-date.js';
import { unit } from '../../domain/dates/period.js';
import { BEGINNING, END } from '../../domain/dates/point.js';
import { toStoryDate } from '../../domain/dates/story-date.js';
import type { Span } from './date.dto.js';
import { DatesRepository, type PlacedDate } from './dates.repository.js';

@Injectable()
export class DatesService {
  constructor(private readonly dates: DatesRepository) {}

  async findSpan(scope: Scope): Promise<Span> {
    const { present } = scope.campaign;
    const ofPresent = present
      ? [present.start, present.end].map((point) => ({ date: present, point }))
      : [];
    const dates = [...ofPresent, ...(await this.dates.findOutermost(scope))].filter(
      ({ point }) => BEGINNING < point && point < END,
    );
    return {
      first: toEndOfSpan(minBy(dates, ({ point }) => point)),
      last: toEndOfSpan(maxBy(dates, ({ point }) => point)),
    };
  }
}

/** A date that reaches beyond the year in which it is placed would not mark an end, so that year does. */
function toEndOfSpan(placed: PlacedDate | undefined): DateView | null {
  if (!placed) return null;
  const { date, point } = placed;
  const { year } = toMoment(point);
  const isWithinYear = [date.start, date.end].every((end) => toMoment(end).year === year);
  return toDateView(isWithinYear ? date : toStoryDate(exactTerm(unit('year', year))));
}

import { Controller, Query } from '@nestjs/common';
import { Route } from '../../core/api/operations/route.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DateQuery, DateReading, Span } from './date.dto.js';
import { toDateReading } from './date.view.js';
import { DatesService } from './dates.service.js';

@Controller('v1')
export class DatesController {
  constructor(private readonly service: DatesService) {}

  @Route('GET', 'dates', 'Ask how a typed date is read', { allow: 'anyone', reply: DateReading })
  readDate(@Query() query: DateQuery): DateReading {
    return toDateReading(query.text);
  }

  @Route('GET', 'campaigns/:campaign/span', "Read a campaign's earliest and latest dates", {
    allow: 'readers',
    cached: true,
    reply: Span,
  })
  getSpan(@CurrentScope() scope: Scope): Promise<Span> {
    return this.service.findSpan(scope);
  }
}

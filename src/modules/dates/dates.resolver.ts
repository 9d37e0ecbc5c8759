import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { DateQuery, DateReading, Span } from './date.dto.js';
import { toDateReading } from './date.view.js';
import { DatesService } from './dates.service.js';

@Resolver()
export class DatesResolver {
  constructor(private readonly service: DatesService) {}

  @QueryField(() => DateReading, 'Says how a typed date is read.', { allow: 'anyone' })
  readDate(@Args() query: DateQuery): DateReading {
    return toDateReading(query.text);
  }

  @QueryField(() => Span, "Gives a campaign's earliest and latest dates.", { allow: 'readers' })
  span(@CurrentScope() scope: Scope): Promise<Span> {
    return this.service.findSpan(scope);
  }
}

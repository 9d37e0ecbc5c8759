import { ObjectType } from '@nestjs/graphql';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, integer, text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { DatedQuery } from '../../core/api/paging/page.js';
import { BREAKABLE_RULES, type BreakableRule } from '../deeds/deed-filter.js';

const RULE = { example: 'holy-ground' };

@ObjectType({ description: 'How often a character has broken one Rule.' })
export class BreachCount {
  @Property(text(), RULE)
  rule!: string;

  @Property(integer(), { example: 1 })
  count!: number;
}

@ObjectType({ description: 'A Rule that a character broke, in one duel or deed.' })
export class CharacterBreach {
  @Property(text(), RULE)
  rule!: string;

  @Property(uuid, { description: 'Of the duel or the deed.' })
  id!: string;

  @Property(text(), { description: "`duel`, or the deed's kind.", example: 'duel' })
  kind!: string;

  @Property(dateOutput)
  date!: DateView;
}

export const CharacterBreachPage = pageType(CharacterBreach);

@Parameters()
export class BreachQuery extends DatedQuery {
  @OptionalProperty(choice('BreakableRule', BREAKABLE_RULES))
  rule?: BreakableRule;
}

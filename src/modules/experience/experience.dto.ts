import { InputType, ObjectType } from '@nestjs/graphql';
import { listOf, manyOf, nested } from '../../core/api/fields/containers.js';
import { Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { integer } from '../../core/api/fields/types.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import { LIMITS } from '../../platform/limits.js';
import { Action } from '../actions/action.dto.js';
import { DeedInput } from '../deeds/dto/deed-input.dto.js';
import { REJUDGED, Rejudged } from '../deeds/dto/deed.dto.js';

@InputType()
export class ExperienceInput extends DeedInput {
  @Property(listOf(idOrSlug, LIMITS.partySize), {
    description: 'The party: one character or more, each named once.',
    example: ['connor', 'kastagir'],
  })
  characters!: string[];

  @Property(integer(1), { description: 'What each of them gains.', example: 5 })
  points!: number;
}

@ObjectType({ description: 'The experience that a party was given in one write.' })
export class ExperienceAward {
  @Property(manyOf(nested(() => Action)), {
    description: 'A `gain-experience` action for each character, in the order of the request.',
  })
  items!: Action[];

  @Property(manyOf(nested(() => Rejudged)), { description: REJUDGED })
  rejudged!: Rejudged[];

  @WarningsProperty()
  warnings?: readonly string[];
}

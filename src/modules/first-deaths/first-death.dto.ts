import { InputType, ObjectType } from '@nestjs/graphql';
import { AnnotationsInput } from '../../core/annotations/annotations.dto.js';
import { dateInput } from '../../core/api/fields/date.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { flag, line, text, visibility } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { KnownToInput } from '../../core/visibility/known-to.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import { LIMITS } from '../../platform/limits.js';
import { DeedInput, PLAN_VISIBILITY } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';

@InputType({ description: 'A First Death, as part of a character.' })
export class FirstDeathDetails extends AnnotationsInput {
  @OptionalProperty(dateInput, {
    nullable: true,
    description: 'Unknown if left out.',
    example: '1536',
  })
  date?: StoryDate | null;

  @OptionalProperty(idOrSlug, { nullable: true, example: 'glenfinnan' })
  place?: string | null;

  @OptionalProperty(line(LIMITS.reasonLength), { nullable: true, example: 'Run through in battle' })
  manner?: string | null;

  @OptionalProperty(flag, {
    description: 'True if left out. The ruleset says whether one without violence wakes.',
  })
  violent?: boolean;

  @OptionalProperty(visibility, { description: PLAN_VISIBILITY })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@InputType()
export class FirstDeathInput extends PartialOf(FirstDeathDetails, DeedInput) {}

@ObjectType({ implements: () => [Deed] })
export class FirstDeath extends Deed {
  @Property(characterReference)
  character!: Reference | null;

  @Property(text(), { nullable: true })
  manner!: string | null;

  @Property(flag)
  violent!: boolean;
}

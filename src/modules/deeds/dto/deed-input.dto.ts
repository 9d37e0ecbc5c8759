import { InputType } from '@nestjs/graphql';
import { AnnotationsInput } from '../../../core/annotations/annotations.dto.js';
import { dictionary } from '../../../core/api/fields/containers.js';
import { dateInput } from '../../../core/api/fields/date.js';
import { IntersectionOf } from '../../../core/api/fields/intersection.js';
import { OptionalProperty, Parameters, Property } from '../../../core/api/fields/property.js';
import { idOrExternalName, idOrSlug } from '../../../core/api/fields/reference.js';
import { flag, prose, text, visibility } from '../../../core/api/fields/types.js';
import { DatedRecordQuery } from '../../../core/records/record-filters.dto.js';
import { KnownToInput } from '../../../core/visibility/known-to.dto.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { MAX_DICE, type SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';

export const OVERRIDE = {
  optional: true,
  description: "Allows an immortal's `death`, and lets a strict campaign store what breaks a Rule.",
} as const;

export const PLAN_VISIBILITY =
  "By default `public`, or `storyteller` for a plan: a date wholly after the campaign's stated `present`.";

export const suppliedRolls = dictionary(
  { type: 'array', items: { type: 'integer' }, maxItems: MAX_DICE },
  (faces) => Array.isArray(faces) && faces.length <= MAX_DICE && faces.every(Number.isSafeInteger),
  `a list of whole numbers, even for one die, and of ${MAX_DICE} at most`,
  { keys: LIMITS.suppliedRolls, keyLength: LIMITS.rollNameLength },
);

@InputType({ isAbstract: true })
export class DiceInput {
  @OptionalProperty(text(LIMITS.nameLength), {
    description: 'Any text. The dice repeat when seed, slugs and sheets all match.',
  })
  seed?: string;

  @OptionalProperty(suppliedRolls, {
    description:
      'The faces that the table rolled, by the name of the roll. A PATCH keeps the others, and `[]` takes one back.',
    example: {},
  })
  rolls?: SuppliedRolls;
}

@InputType({ isAbstract: true })
export class DeedInput extends IntersectionOf(DiceInput, AnnotationsInput) {
  @OptionalProperty(dateInput, {
    nullable: true,
    description: "The campaign's present if left out.",
  })
  date?: StoryDate | null;

  @OptionalProperty(idOrSlug, { nullable: true, example: 'silvercup-studios' })
  place?: string | null;

  @OptionalProperty(idOrExternalName, {
    nullable: true,
    description: 'The id or `ext:` name of a deed that this one must follow.',
  })
  after?: string | null;

  @OptionalProperty(prose, {
    nullable: true,
    description: 'Read by everyone who sees the deed, unless its victor is hidden from them.',
  })
  notes?: string | null;

  @OptionalProperty(visibility, { description: PLAN_VISIBILITY })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];

  @Property(flag, OVERRIDE)
  override?: boolean;
}

@Parameters()
export class RetractionQuery {
  @Property(flag, OVERRIDE)
  override?: boolean;
}

@Parameters()
export class DeedFilters extends DatedRecordQuery {
  @OptionalProperty(idOrSlug, { description: 'Anyone whom the deed names.' })
  character?: string;

  @OptionalProperty(idOrSlug, { description: 'Includes the places within it.' })
  place?: string;

  @OptionalProperty(dateInput, { description: 'Placed at or after the start of this date.' })
  from?: StoryDate;

  @OptionalProperty(dateInput, { description: 'Placed at or before the end of this date.' })
  to?: StoryDate;

  @OptionalProperty(dateInput, {
    description: 'Its own date overlaps this one, and is not unknown.',
  })
  during?: StoryDate;
}

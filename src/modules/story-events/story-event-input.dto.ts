import { InputType } from '@nestjs/graphql';
import { AnnotationsInput } from '../../core/annotations/annotations.dto.js';
import { listOf, nestedOrText } from '../../core/api/fields/containers.js';
import { dateInput } from '../../core/api/fields/date.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, idsOrSlugs } from '../../core/api/fields/reference.js';
import { line, prose, visibility } from '../../core/api/fields/types.js';
import { DatedRecordQuery } from '../../core/records/record-filters.dto.js';
import { KnownToInput } from '../../core/visibility/known-to.dto.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';

@InputType()
export class StoryEventPersonInput {
  @Property(idOrSlug, { example: 'connor' })
  character!: string;

  @OptionalProperty(line(), { nullable: true, example: 'pupil' })
  role?: string | null;

  @OptionalProperty(visibility, { description: 'Who may know that they were there.' })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@InputType()
export class StoryEventInput extends AnnotationsInput {
  @Property(line(), { example: 'Ramirez finds Connor' })
  title!: string;

  @OptionalProperty(line(), {
    nullable: true,
    description: 'Any text, such as meeting, residence, revival or session.',
    example: 'meeting',
  })
  type?: string | null;

  @Property(dateInput, { example: '1541' })
  date!: StoryDate;

  @OptionalProperty(dateInput, {
    nullable: true,
    description: 'When it ended, if it lasted.',
    example: '1542',
  })
  until?: StoryDate | null;

  @OptionalProperty(idOrSlug, { nullable: true, example: 'glenfinnan' })
  place?: string | null;

  @OptionalProperty(listOf(nestedOrText(StoryEventPersonInput, 'character')), {
    description:
      'A PATCH replaces the list. A person keeps the role and secrecy that it leaves out.',
    example: ['connor', 'ramirez'],
  })
  people?: StoryEventPersonInput[];

  @OptionalProperty(prose, { nullable: true, description: 'Markdown.' })
  body?: string | null;

  @OptionalProperty(visibility, {
    description: "`public` if left out, or `storyteller` if it is after the campaign's present.",
  })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];

  @OptionalProperty(prose, { nullable: true })
  storytellerNotes?: string | null;
}

@InputType()
export class StoryEventPatch extends PartialOf(StoryEventInput) {}

/** The parameters of a character's or a place's story events. */
@Parameters()
export class NestedStoryEventQuery extends DatedRecordQuery {
  @OptionalProperty(line(), { description: 'In any letter case.' })
  type?: string;

  @OptionalProperty(dateInput, { description: 'Starts at or after the start of this date.' })
  from?: StoryDate;

  @OptionalProperty(dateInput, { description: 'Starts at or before the end of this date.' })
  to?: StoryDate;
}

@Parameters()
export class StoryEventQuery extends NestedStoryEventQuery {
  @OptionalProperty(idsOrSlugs, { description: 'Has all of these among its people.' })
  character?: string[];

  @OptionalProperty(idOrSlug, {
    description: 'Has a member of it among its people; with asOf, a member then.',
  })
  group?: string;

  @OptionalProperty(idOrSlug, { description: 'At this place, or at one within it.' })
  place?: string;

  @OptionalProperty(dateInput, { description: 'Overlaps this date, from `date` to `until`.' })
  during?: StoryDate;

  @OptionalProperty(line(), {
    description: 'Part of the title; case, accents and punctuation do not matter.',
  })
  q?: string;
}

/** The filters of a list, with characters and places given by id. */
export type StoryEventFilter = Omit<StoryEventQuery, 'limit' | 'cursor' | 'sort'>;

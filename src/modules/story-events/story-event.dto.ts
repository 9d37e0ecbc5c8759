import { ObjectType } from '@nestjs/graphql';
import { Age, ageOutput } from '../../core/api/fields/age.js';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { dateOutput, DateView } from '../../core/api/fields/date.js';
import { Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { LinksProperty, type ProseLink } from '../../core/prose/prose-link.dto.js';
import { TimestampedView } from '../../core/records/timestamps.dto.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import { characterReference, placeReference } from '../../core/references/reference-fields.js';
import { KnownToView } from '../../core/visibility/known-to.dto.js';
import { TenseProperty, UncertainProperty, type Tense } from '../../core/records/timing.dto.js';
import type { Visibility } from '../../domain/visibility.js';

@ObjectType()
export class StoryEventPerson {
  @Property(characterReference)
  character!: Reference;

  @Property(text(), { nullable: true, example: 'pupil' })
  role!: string | null;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @Property(ageOutput, { nullable: true, description: "On the event's `date`." })
  age!: Age | null;
}

@ObjectType({ description: 'A dated fact that the rules do not judge.' })
export class StoryEvent extends TimestampedView {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'Ramirez finds Connor' })
  title!: string;

  @Property(text(), { nullable: true, example: 'meeting' })
  type!: string | null;

  @Property(dateOutput)
  date!: DateView;

  @Property(dateOutput, { nullable: true })
  until!: DateView | null;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(manyOf(nested(() => StoryEventPerson)))
  people!: StoryEventPerson[];

  @Property(text(), { nullable: true, description: 'Markdown.' })
  body!: string | null;

  @LinksProperty()
  links!: ProseLink[];

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @Property(text(), { nullable: true, description: 'Null for anyone but a Storyteller.' })
  storytellerNotes!: string | null;

  @WarningsProperty()
  warnings?: readonly string[];

  @TenseProperty()
  tense?: Tense;

  @UncertainProperty()
  uncertain?: boolean;
}

export const StoryEventPage = pageType(StoryEvent);

import { InputType, ObjectType } from '@nestjs/graphql';
import { AnnotationsInput } from '../../core/annotations/annotations.dto.js';
import { listOf, manyOf, nested, nestedOrText } from '../../core/api/fields/containers.js';
import { IntersectionOf } from '../../core/api/fields/intersection.js';
import { PartialOf } from '../../core/api/fields/partial.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { line, slug, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { DatedQuery } from '../../core/api/paging/page.js';
import { PeriodInput, PeriodView } from '../../core/records/period.dto.js';
import { NamedRecordQuery, VisibilityFilter } from '../../core/records/record-filters.dto.js';
import { TimestampedView } from '../../core/records/timestamps.dto.js';
import { WarningsProperty } from '../../core/records/warnings.dto.js';
import {
  characterReference,
  chronicleReference,
  ReferencedAs,
} from '../../core/references/reference-fields.js';
import { KnownToInput, KnownToView } from '../../core/visibility/known-to.dto.js';
import type { Visibility } from '../../domain/visibility.js';

@InputType()
export class WatchInput extends PeriodInput {
  @Property(idOrSlug, { example: 'marlowe' })
  character!: string;
}

@InputType()
export class ChronicleInput extends AnnotationsInput {
  @Property(line(), { example: 'The Highlander' })
  title!: string;

  @Property(idOrSlug, { description: 'Whom it is about.', example: 'connor' })
  subject!: string;

  @OptionalProperty(listOf(nestedOrText(WatchInput, 'character')), {
    description: 'Who has been assigned to the subject, and when.',
    example: ['marlowe'],
  })
  watchers?: WatchInput[];

  @OptionalProperty(slug, {
    description: 'Made from the title if left out, when the chronicle is made or revealed.',
  })
  slug?: string;

  @OptionalProperty(visibility, { description: '`public` if left out.' })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];
}

@InputType()
export class ChroniclePatch extends PartialOf(ChronicleInput) {}

@Parameters()
export class AssignmentQuery extends IntersectionOf(DatedQuery, VisibilityFilter) {}

@Parameters()
export class ChronicleQuery extends NamedRecordQuery {
  @OptionalProperty(idOrSlug)
  subject?: string;

  @OptionalProperty(idOrSlug, { description: 'Someone assigned to it at any time.' })
  watcher?: string;
}

@ObjectType()
class Watcher extends PeriodView {
  @Property(characterReference)
  character!: Reference;
}

@ObjectType()
@ReferencedAs('chronicle')
export class Chronicle extends TimestampedView {
  @Property(uuid)
  id!: string;

  @Property(text(), { example: 'the-highlander' })
  slug!: string;

  @Property(text(), { example: 'The Highlander' })
  title!: string;

  @Property(characterReference)
  subject!: Reference;

  @Property(manyOf(nested(() => Watcher)))
  watchers!: Watcher[];

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @WarningsProperty()
  warnings?: readonly string[];
}

export const ChroniclePage = pageType(Chronicle);

@ObjectType()
export class Assignment extends PeriodView {
  @Property(characterReference)
  watcher!: Reference;

  @Property(characterReference)
  subject!: Reference;

  @Property(chronicleReference)
  chronicle!: Reference;
}

export const AssignmentPage = pageType(Assignment);

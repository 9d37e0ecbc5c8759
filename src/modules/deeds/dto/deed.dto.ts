import { InterfaceType, ObjectType } from '@nestjs/graphql';
import { ApiProperty } from '@nestjs/swagger';
import { pascalCase } from 'es-toolkit';
import { EXTERNAL_IDS, FIELDS, SOURCES, TAGS } from '../../../core/annotations/annotations.dto.js';
import { fieldsOutput } from '../../../core/annotations/field-types.js';
import { Age, ageOutput } from '../../../core/api/fields/age.js';
import { manyOf, nested } from '../../../core/api/fields/containers.js';
import { DateView, dateOutput } from '../../../core/api/fields/date.js';
import { externalIdsOutput } from '../../../core/api/fields/external-ids.js';
import { OptionalProperty, Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { choice, integer, text, uuid, visibility } from '../../../core/api/fields/types.js';
import { EtagField } from '../../../core/api/http/etag.js';
import { LinksProperty, type ProseLink } from '../../../core/prose/prose-link.dto.js';
import { CreatedAtProperty, UpdatedAtProperty } from '../../../core/records/timestamps.dto.js';
import { WarningsProperty } from '../../../core/records/warnings.dto.js';
import { characterReference, placeReference } from '../../../core/references/reference-fields.js';
import { KnownToView } from '../../../core/visibility/known-to.dto.js';
import { UncertainProperty } from '../../../core/records/timing.dto.js';
import type { ExternalIds, Fields } from '../../../domain/annotations.js';
import type { Facts } from '../../../domain/rules/facts.js';
import type { Visibility } from '../../../domain/visibility.js';
import { Change, Verdict } from './verdict.dto.js';

/** A birth is shown as its character, and never as a deed. */
export type DeedKindName = Exclude<Facts['kind'], 'birth'>;

export const REJUDGED = 'In the reply to a write: the other deeds whose verdicts it changed.';

@ObjectType()
class VersionChange {
  @Property(integer())
  before!: number;

  @Property(integer())
  after!: number;
}

@ObjectType()
export class Rejudged {
  @Property(uuid)
  id!: string;

  // The enum is added in any-deed.dto.ts.
  @ApiProperty()
  kind!: DeedKindName;

  @Property(dateOutput)
  date!: DateView;

  @Property(text(), { example: 'the beheading of The Kurgan by Connor MacLeod (1985)' })
  summary!: string;

  @Property(manyOf(nested(() => Change)), {
    description: 'The sheets after the deed under its new verdict, compared with the old one.',
  })
  changes!: Change[];

  @Property(manyOf(text()))
  warnings!: readonly string[];

  @Property(nested(() => VersionChange), {
    nullable: true,
    description: "Set if the ruleset's version differs from that of the earlier verdict.",
  })
  rulesetVersion!: VersionChange | null;
}

@ObjectType()
class CharacterAge {
  @Property(characterReference)
  character!: Reference;

  @Property(ageOutput, { nullable: true, description: 'Null if the birth or the date is unknown.' })
  age!: Age | null;
}

@InterfaceType({
  description: 'A dated fact that the rules judge.',
  resolveType: ({ kind }: Deed) => pascalCase(kind),
})
export class Deed {
  @Property(uuid)
  id!: string;

  @CreatedAtProperty()
  createdAt!: string | null;

  @UpdatedAtProperty()
  updatedAt!: string | null;

  // The enum is added in any-deed.dto.ts.
  @ApiProperty()
  kind!: DeedKindName;

  @Property(dateOutput)
  date!: DateView;

  @Property(dateOutput, { description: 'Where the deed is placed within the span of its date.' })
  placedAt!: DateView;

  @Property(placeReference, { nullable: true })
  place!: Reference | null;

  @Property(manyOf(nested(() => CharacterAge)), { description: "Each person's age at the time." })
  ages!: CharacterAge[];

  @Property(uuid, { nullable: true, description: 'A deed that this one must follow.' })
  after!: string | null;

  @Property(text(), { nullable: true })
  notes!: string | null;

  @LinksProperty()
  links!: ProseLink[];

  // A GraphQL interface cannot extend `AnnotationsView`, which is an object type.
  @Property(manyOf(text()), TAGS)
  tags!: readonly string[];

  @Property(manyOf(text()), SOURCES)
  sources!: readonly string[];

  @Property(fieldsOutput, FIELDS)
  fields!: Fields;

  @Property(externalIdsOutput, EXTERNAL_IDS)
  externalIds!: ExternalIds;

  @Property(visibility)
  visibility!: Visibility;

  @KnownToView()
  knownTo!: Reference[];

  @Property(text(), { nullable: true, description: 'Null if it could reveal a secret.' })
  seed!: string | null;

  @Property(nested(() => Verdict), { nullable: true, description: 'Null if you may not read it.' })
  verdict!: Verdict | null;

  @Property(choice('VerdictShown', ['all', 'own', 'none']), {
    description:
      "How much of the verdict you read. Where sheets are closed, a player reads their `own` characters' share.",
  })
  verdictShown!: 'all' | 'own' | 'none';

  @OptionalProperty(manyOf(nested(() => Rejudged)), { description: REJUDGED })
  rejudged?: Rejudged[];

  @WarningsProperty()
  warnings?: readonly string[];

  @EtagField()
  readonly etag?: string;

  @UncertainProperty()
  uncertain?: boolean;
}
